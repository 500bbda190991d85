"""The page's messages, and their translations in solver/web/locale."""
