export const root = document.documentElement;
export const element = (id) => document.getElementById(id);
