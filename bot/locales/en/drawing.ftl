no-pictures = The picture could not be drawn just now. Ask again, and you will get it, or all of it in words.
