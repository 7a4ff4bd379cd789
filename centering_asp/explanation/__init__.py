"""Why a reading is as it is: its rivals, the reasons, derivations, queries and comparisons."""
