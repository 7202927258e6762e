"""The keyboard has one owner. A key goes to whatever has the focus, and what that leaves comes here."""
