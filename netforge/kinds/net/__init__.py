"""Net, also called NetWalk or Pipes: turn the tiles until the server reaches every one."""
