"""From dependency trees with coreference to a discourse."""
