"""Reading what people type about the rules, and wording it back."""
