"""What the form for inventing rules asks the server, so that the page knows no grammar."""
