"""From a discourse and a theory to results. The rules decide; this package feeds them and reads them."""
