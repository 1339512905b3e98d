## Commands

name-leaderboard = leaderboard
command-leaderboard = This server's best players
name-leaderboard--game = game
command-leaderboard--game = Which mahjong
name-leaderboard--by = by
command-leaderboard--by = What to rank by
name-leaderboard--period = period
command-leaderboard--period = Over what time
name-leaderboard--page = page
command-leaderboard--page = Which page
name-profile = profile
command-profile = A player's rating, rates and best hands
name-profile--user = user
command-profile--user = Whose, if not yours
name-profile--game = game
command-profile--game = Which mahjong
name-history = history
command-history = Past matches, to replay or download
name-history--user = user
command-history--user = Whose, if not yours

## The leaderboard

ranking-rating = Rating
ranking-points = Points
ranking-wins = Matches won
ranking-biggest = Biggest hand
ranking-week = This week
ranking-month = This month
ranking-season = This season
ranking-all = All time
ranking-season-number = Season { $number }
ranking-pick-measure = Rank by…
ranking-pick-period = Period…
ranking-pick-game = Game…
ranking-about-rating = From places in matches between people. “New” is provisional, and ranks lower: under { $matches } matches, or fewer than { $people } different opponents.
ranking-about-points = Each match is scaled so that its average hand is worth { $points }: bigger house rules earn no more.
ranking-about-wins = First places in matches between people.
ranking-about-biggest = The most won in one hand, as paid under that table's house rules.
ranking-page = Page { $page } of { $pages } · { $players ->
    [one] 1 player
   *[other] { $players } players
}
ranking-empty = No rated match here yet. Open a table with `/mahjong new` and fill every seat with people.
ranking-absent = You are not on this board yet.
ranking-settling = The ratings are being worked out again, and may still change.
ranking-line = **{ $place }** · { $name } **{ $value }** · { $matches }
ranking-you = { $name } (you)
alt-leaderboard = Leaderboard: { $title }. { $subtitle }. Text mode, in /mahjong settings, gives it in words.
erased-player = Anonymous
shared-by = Shared by { $name }
button-me = Me
button-share = Share
button-go-first = First
button-go-back = Back
button-go-on = Next
button-go-last = Last

## The profile

alt-profile = A player's card. Text mode, in /mahjong settings, gives it in words.
career-provisional = provisional
career-curve = Lately
career-against = Against { $name }
career-rivalry = ahead { $ahead }, level { $level }, behind { $behind }
button-matches = Matches
refusal-no-profile-own = You have not finished a match in this server yet. Open a table with `/mahjong new`.
refusal-no-profile-own-game = You have not finished a match of that game in this server yet.
refusal-no-profile-other = { $name } has not finished a match in this server yet.
refusal-no-profile-other-game = { $name } has not finished a match of that game in this server yet.
refusal-profile-gone = That profile no longer exists.

## Past matches

history-own = Your matches
history-rated = Rated matches
history-of = Rated matches of { $name }
history-empty = None yet. A match is listed here once it has ended.
history-open = Open a match…
history-stood-in = Took over a seat in hand { $hand }
history-won-by = First: { $names }
button-newer = Newer
button-older = Older
button-mine = Mine
button-server = Server
match-rating = rating { $rating } ({ $change })
match-rated = rated
match-unplayed = no result
match-practice = practice
match-voided = voided
match-cut-short = { $hands } of { $length } hands
match-forfeited = Left or was away, so placed last
match-taken-over = { $name } took over in hand { $hand }
match-replay = Replay a hand…
match-replay-from = Replay a hand, from hand { $hand } on…
match-no-hands = It ended before any hand was finished, so there is nothing to replay.
button-to-list = Back
refusal-no-such-match = No such match can be seen from here. A match shows in its own server, and to its players.
refusal-no-finished-hand = Only a hand that was played to its end can be replayed or downloaded.

## Replays and records

replay-heading = Table { $code } · hand { $hand } · step { $step } of { $steps }
replay-drew = { $name } drew { $tiles }
replay-replaced = { $name } drew { $tiles } for the kong
replay-jump = Jump to…
replay-all-open = All hands open
replay-side = As { $name } saw it
button-to-match = Match
record-about = Every wall, move and payment, by seat. `majiang replay` checks it.
alt-replay-hand = The hand of the seat being followed.
alt-replay-end = The settlement. Text mode, in /mahjong settings, gives each payment in words.
