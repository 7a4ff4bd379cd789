"""From facts and a theory to readings. The rules decide; this package feeds them and reads them."""
