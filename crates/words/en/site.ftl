### The static site, where the whole program runs in the page, and the file that holds all of a player's data.

## While the page loads, and when that fails

loading = Loading…
still-loading = Still loading. If Ponnuki is open in another tab, close that tab.
stopped = Ponnuki has stopped, and is starting again ({ $cause })
not-downloaded = a part of Ponnuki could not be downloaded; check the connection
no-nets = its net could not be downloaded; check the connection
downloading-nets = Downloading the computer's net: { $megabytes } MB, this once.
bad-link = The options in this link were left out: { $cause }.

## The dialog about this device

this-device = This device
your-data = Your data
storage-kept = Your games and progress are stored in this browser, which will keep them.
storage-not-promised = Your games and progress are stored in this browser, but it has not promised to keep them. Install Ponnuki, or export your data now and then.
storage-none = This browser lets Ponnuki store nothing here, so your games and progress go when the page is closed. Export your data before then.
# $used $free
storage-used = { $used } MB are in use, and { $free } MB are free.
export = Export all my data
about-export = Games, studies, reviews and progress, as one file
import = Import data…
about-import = Adds what is new in such a file, and removes nothing
the-app = The app
offline-ready = Ponnuki works here with no connection.
offline-not-yet = Ponnuki is still downloading what it needs to work with no connection.
offline-never = Here Ponnuki needs a connection. To work without one it needs an https link, and a window that isn't private.
install = Install
about-install = Puts Ponnuki on your home screen
install-by-hand = To install it, choose Add to Home Screen in your browser's menu or under Share.
update = Update now
about-update = Reloads the page. Your games stay as they are
update-ready = A new version is ready. To use it now, open This device in the menu.
net = Net
net-built-in = Reviews and analysis use the built-in net.
net-added = Reviews and analysis use { $name }.
add-net = Add a net…
about-add-net = A KataGo net of up to { $megabytes } MB. Larger nets judge better, but more slowly
remove-net = Use the built-in net
net-too-large = a net in a page may have at most { $megabytes } MB
net-unusable = that net can't be used: { $cause }
working = Working…

## The file of all data, which `ponnuki data` also reads and writes

# $games $studies $problems
imported = Imported. New or longer games: { $games }. New studies: { $studies }. New problems: { $problems }.
not-a-data-file = that is not a file of Ponnuki's data, or it is damaged
data-file-newer = that file is from a newer Ponnuki; please upgrade
data-file-too-large = a file of data may have at most { $megabytes } MB
