"""The felt: seats and cards as elements, their motion, and dragging them."""
