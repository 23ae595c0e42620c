"""The small parts that dialogs and docks are made of."""
