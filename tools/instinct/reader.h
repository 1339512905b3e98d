// What another seat's discards and melds tell of its hand, a suit at a time.
// engine/games/changsha/strategy/instinct/estimates.py is its twin.
#pragma once
#include "layers.h"

enum Told { HOLDS = 0, SMALL = 9, BIG = 18, CLAIMS = 27, THROWS = 36, READY = 45, NEAR = 46, TOLD = 48 };
using Signs = Inputs<128>;

struct Reader {
  Layer<355, 64> signs;
  Layer<65, 64> hidden;
  Layer<65, TOLD> told;

  void randomise(Random& random) {
    signs.randomise(random, 0.15), hidden.randomise(random, 0.2), told.randomise(random, 0.03);
  }
  Vector<TOLD> read(const Vector<64>& first) const { return told.sum(hidden.sum(first.fired()).fired()); }
};

// Bounded, since fast arithmetic makes nonsense of a division by infinity.
inline float chance(float logit) { return 1 / (1 + std::exp(std::min(-logit, 30.f))); }
inline int middleness(int tile) { return std::min(tile % 9, 8 - tile % 9); }

// `mover` is the seat whose turn it is, or whose tile is on offer.
inline Signs seat_signs(const Table& table, int other, int mover) {
  const Seat& seat = table.seats[other];
  Signs signs;
  int melds = seat.melds.length, discards = seat.discards.length, chows = 0, generals = 0;
  for (const Meld& meld : seat.melds) {
    chows += meld.made.verb == CHOW;
    generals += meld.made.verb != CHOW && meld.source >= 0 && meld.made.tile % 3 == 1;
  }
  signs.pick(table.rules.seats - 2, 3);
  signs.pick(melds * 8 + std::min(7, table.turns / table.rules.seats * 2 / 3), 40);
  signs.pick(discards, 14);
  signs.pick(chows ? -1 : melds, 5);
  signs.pick(generals == melds ? melds : -1, 5);
  signs.amount(seat.locked);
  signs.pick(table.gap(other, mover), 4);
  signs.amount(table.next(0) == other);
  for (int age = 1; age <= 3; age++)
    signs.pick(age <= discards ? middleness(seat.discards[discards - age]) : -1, 5);
  return signs;
}

inline Signs suit_signs(const Table& table, int other, int mover, int suit, const int* unseen,
                        int first_row) {
  const Seat& seat = table.seats[other];
  Signs signs(first_row);
  for (int rank = 0; rank < 9; rank++) signs.pick(unseen[9 * suit + rank], 5);
  int in_suit = 0, elsewhere = 0, thrown = 0;
  auto mark = [&](int tile, int group) {
    if (tile / 9 == suit) signs.put(signs.rows + 9 * group + tile % 9, 1);
  };
  for (const Meld& meld : seat.melds) {
    if (meld.source < 0) continue;
    (meld.made.tile / 9 == suit ? in_suit : elsewhere)++;
    meld.made.verb == CHOW ? mark(meld.made.low, 0) : mark(meld.made.tile, 1);
    if (meld.made.verb == CHOW) mark(meld.made.tile, 2);
  }
  for (int index = 0; index < seat.discards.length; index++) {
    mark(seat.discards[index], 3 + std::min(4, seat.discards.length - 1 - index));
    mark(seat.discards[index], 8 + std::min(3, index));
    thrown += seat.discards[index] / 9 == suit;
  }
  for (int by = 1; by < table.rules.seats; by++) {
    const Seat& third = table.seats[table.next(other, by)];
    for (const Meld& meld : third.melds)
      if (meld.source == other) mark(meld.made.tile, 12);
    // What it let go by, in rounds counted back from its own last turn.
    bool is_since = by <= table.gap(other, mover) && (table.next(other, by) != 0 || mover != 0);
    for (int age = 0; age < std::min(4, third.discards.length); age++)
      mark(third.discards[third.discards.length - 1 - age],
           13 + 5 * (by == table.rules.seats - 1) + age + !is_since);
  }
  signs.rows += 9 * 23;
  signs.pick(elsewhere ? -1 : in_suit, 5);
  signs.pick(in_suit, 4);
  signs.pick(thrown, 6);
  return signs;
}

// The sum of some kinds' rates, three kinds at a time.
struct Rates {
  float of[KINDS] = {}, sums[9][8];
  void finish() {
    for (int group = 0; group < 9; group++)
      for (int bits = 0; bits < 8; bits++)
        sums[group][bits] = (bits & 1) * of[3 * group] + (bits >> 1 & 1) * of[3 * group + 1] +
                            (bits >> 2) * of[3 * group + 2];
  }
  float in_suit(Mask ranks, int suit) const {
    return sums[3 * suit][ranks & 7] + sums[3 * suit + 1][ranks >> 3 & 7] +
           sums[3 * suit + 2][ranks >> 6 & 7];
  }
  float operator()(Mask mask) const {
    return in_suit(mask, 0) + in_suit(mask >> 9, 1) + in_suit(mask >> 18, 2);
  }
};

// The table as seat 0 judges it. Rates are chances in a round.
struct Reading {
  struct Other {
    float ready = 0, near = 0, small = 0, big = 0;
  };  // The last two: its chance to draw such a win.
  Rates draw, chow, pung;
  float risk[KINDS], cost[KINDS] = {}, robbed[KINDS] = {}, claimed[3][KINDS];
  Other others[3];

  Reading(const Reader& reader, const Table& table, int mover) {
    const Rules& rules = table.rules;
    int unseen[KINDS], total = 0;
    float free[KINDS], small[3][KINDS], big[3][KINDS], in_wall = 0;
    for (int tile = 0; tile < KINDS; tile++)
      total += unseen[tile] = table.unseen(0, tile), free[tile] = risk[tile] = 1;
    for (int other = 1; other < rules.seats; other++) {
      Signs common = seat_signs(table, other, mover);
      Vector<64> start = reader.signs.sum(common);
      bool is_concealed = rules.concealed && !table.seats[other].hand.is_open;
      float big_pays = rules.fed(1 + is_concealed), small_pays = rules.fed(is_concealed),
            rob_pays = rules.fed(1);
      for (int suit = 0; suit < 3; suit++) {
        auto told =
            reader.read(reader.signs.sum(suit_signs(table, other, mover, suit, unseen, common.rows), start));
        for (float& logit : told.at) logit = chance(logit);
        others[other - 1].ready += told.at[READY] / 3, others[other - 1].near += told.at[NEAR] / 3;
        for (int rank = 0, tile = 9 * suit; rank < 9; rank++, tile++) {
          float is_small = small[other - 1][tile] = told.at[SMALL + rank],
                is_big = big[other - 1][tile] = told.at[BIG + rank];
          free[tile] -= told.at[HOLDS + rank];
          risk[tile] *= std::max(0.f, 1 - is_big - (small_pays ? is_small : 0));
          cost[tile] += is_small * small_pays + is_big * big_pays;
          robbed[tile] += (is_small + is_big) * rob_pays;
          claimed[other - 1][tile] = told.at[CLAIMS + rank];
          pung.of[tile] += chow.of[tile] = told.at[THROWS + rank] * unseen[tile] / 4;
        }
      }
    }
    for (int tile = 0; tile < KINDS; tile++)
      in_wall += draw.of[tile] = unseen[tile] * std::max(0.02f, free[tile]);
    for (int tile = 0; tile < KINDS; tile++) {
      draw.of[tile] /= std::max(in_wall, 0.01f), risk[tile] = 1 - risk[tile];
      for (int other = 0; other < rules.seats - 1; other++)
        others[other].small += draw.of[tile] * small[other][tile],
            others[other].big += draw.of[tile] * big[other][tile];
    }
    draw.finish(), chow.finish(), pung.finish();
  }
};

// One suit of one seat, with the truth of it.
struct Lesson {
  Signs signs;
  float truth[TOLD] = {}, weight[TOLD] = {};
  int other, suit, thrown;

  Lesson() = default;
  Lesson(const Table& table, int other, int mover, int suit) : other(other), suit(suit) {
    const Seat& seat = table.seats[other];
    int unseen[KINDS];
    for (int tile = 0; tile < KINDS; tile++) unseen[tile] = table.unseen(0, tile);
    signs = seat_signs(table, other, mover), thrown = seat.thrown.length;
    for (Input input : suit_signs(table, other, mover, suit, unseen, signs.rows)) signs.add(input);
    std::fill_n(weight, NEAR + 1, 1);
    truth[READY] = seat.distance == 1, truth[NEAR] = seat.distance == 2;
    for (int rank = 0, tile = 9 * suit; rank < 9; rank++, tile++) {
      truth[HOLDS + rank] = seat.hand.counts[tile] + 4 * (seat.hand.kongs >> tile & !table.shown[tile]);
      weight[HOLDS + rank] = unseen[tile], weight[THROWS + rank] = unseen[tile] / 4.f;
      if (seat.waits >> tile & 1 && seat.hand.counts[tile] < 4)
        truth[(big_count(seat.hand.with(tile, 1)) ? BIG : SMALL) + rank] = 1;
      truth[CLAIMS + rank] = Greedy::claim(seat, table.claims(other, 0, tile)).verb != PASS;
    }
  }

  // When the hand is over: what the seat's next three discards were.
  void close(const Table& table) {
    const Seat& seat = table.seats[other];
    int later = std::min(3, seat.thrown.length - thrown);
    for (int rank = 0; rank < 9; rank++) weight[THROWS + rank] *= later;
    for (int index = thrown; index < thrown + later; index++)
      if (seat.thrown[index] / 9 == suit) truth[THROWS + seat.thrown[index] % 9]++;
  }

  void teach(const Reader& reader, Reader& gradient) const {
    auto first = reader.signs.sum(signs).fired();
    auto second = reader.hidden.sum(first).fired();
    Vector<TOLD> error = reader.told.sum(second);
    for (int index = 0; index < TOLD; index++)
      error.at[index] = weight[index] ? weight[index] * chance(error.at[index]) - truth[index] : 0;
    for (int index = SMALL; index < CLAIMS; index++) error.at[index] *= 3;
    gradient.told.blame(second, error);
    auto hidden_error = reader.told.pass_back(second, error);
    gradient.hidden.blame(first, hidden_error);
    gradient.signs.blame(signs, reader.hidden.pass_back(first, hidden_error));
  }
};
