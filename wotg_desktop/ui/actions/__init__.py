"""Every action with its keys, and the menus that are made from them."""
