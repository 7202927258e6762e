"""Reading and writing what people type: techniques and character sheets. Pure, like the rules."""
