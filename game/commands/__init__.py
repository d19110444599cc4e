"""The command line. Each command imports its libraries only when it runs."""
