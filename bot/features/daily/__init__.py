"""The daily hand: its front page, its boards, and a server's daily post."""
