"""What a unit can do. Each kind has its plan and its run in one module, and `turns` is the one path to them all."""
