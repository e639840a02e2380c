"""What a GM can see and do in a firefight."""
