"""A seat in a browser. The page in `static` holds no rules: it shows what it is sent, and sends back ids."""
