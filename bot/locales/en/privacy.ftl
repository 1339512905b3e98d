## The command

name-privacy = privacy
command-privacy = See, download or erase what is stored about you

## What is stored

privacy-title = What is stored about you
privacy-stores-results = Your Discord id, your name in each server where you played, and your matches and ratings. That server's members can see the results.
privacy-stores-settings = Your settings, and the id of your DM channel with the bot.
privacy-stores-tables = Your seat at a table and the ids of its messages, until a week after it closes.
privacy-never = The bot never reads your messages.
privacy-backups = Backups are deleted within 30 days.
button-my-data = Get my data
privacy-data = All that is stored about you. Each hand's moves name only seats; download them in `/mahjong history`.

## Erasing

button-erase = Erase…
privacy-erase-question = Erase your data in every server?
privacy-erase-name = Your id, names and settings are deleted for good.
privacy-erase-others = Your results stay as “Anonymous”, so that nobody else's change. Messages already posted in Discord stay too.
privacy-erase-return = If you play again, you start as a newcomer.
privacy-erase-when = You leave any lobby. If you are in a match, this waits until it has ended.
button-erase-sure = Erase for good
privacy-pending = **Your data will be erased** by itself, once your matches have ended. I will confirm it by DM if yours are open, and in `/mahjong privacy`.
button-keep-data = Keep it
privacy-erased = Your data is erased. If you play again, you start as a newcomer.
privacy-was-erased = **Your data was erased** on { $when }. Anything stored now has come since.
privacy-kept = Your data will not be erased.
privacy-nothing-pending = No erasure is waiting: it is done already, or was called off.
