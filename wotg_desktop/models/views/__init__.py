"""What each panel shows, as plain values that are ready to paint."""
