### What the program prints before and after a board. Flags and commands stay as they are.

opening-screen =
    Welcome to Go. The flags of this program:

      -h          help: every flag, and where to find the keys and the guide
      -s N        board size, from 7 to 19
      -H N        handicap
      -p PORT     the port, so that several games can run at once
      -d DISPLAY  open the graphical board on that display
      -m          demonstration mode
      -b          beep at each move and message
      -c          skip this screen
      -r          print your rank and run
      -R 5 k      set your rank (k, d or p); -R + and -R - move it one step
      -l FILE     load a saved game

    On the board, h j k l y u b n move the cursor, Space selects a point,
    and ? lists the commands.

## Each of these is a clause that follows "ponnuki: ".

not-stored = warning: the game is not stored: { $cause }
here-it-is = here it is, as SGF: { $sgf }
stored = game { $game } is stored; start again to go on with it
# $game $result
ended = game { $game } ended { $result }; `ponnuki games` lists yours
