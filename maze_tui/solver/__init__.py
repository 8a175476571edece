"""The searches, and stepping through one afterwards."""
