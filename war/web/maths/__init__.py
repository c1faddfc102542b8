"""What maths adds to the table. The first game that needs it imports it, and its styles."""
