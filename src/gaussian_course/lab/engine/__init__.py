"""What the calls and the checks stand on: columns, answers and shared tests."""
