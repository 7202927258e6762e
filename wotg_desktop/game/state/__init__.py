"""The frozen data that is saved: the campaign, rolls in progress and log events."""
