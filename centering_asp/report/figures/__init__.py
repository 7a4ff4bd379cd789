"""Where things stand in the pictures. The templates draw them."""
