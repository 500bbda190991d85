"""The page. Views turn an address into markup; only `browser` touches the browser."""
