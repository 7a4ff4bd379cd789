"""The functions on one discourse, which the commands use and `centering_asp` exports."""
