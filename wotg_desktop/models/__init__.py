"""The Qt model layer: one store, and what each panel shows. No widgets."""
