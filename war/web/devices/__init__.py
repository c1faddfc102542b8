"""One small adapter for each thing that the browser can do: see war.ui.device."""
