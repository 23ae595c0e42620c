"""The docks that show the position. Each is made as `Panel(session)` and follows the session."""
