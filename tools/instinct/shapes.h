// How far a Changsha hand is from each form of win, and which tiles move it. It follows engine/strategy/routes.py.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

constexpr int KINDS = 27, CODES = 1953125;
constexpr int PLACE[9] = {1, 5, 25, 125, 625, 3125, 15625, 78125, 390625};  // A suit's counts, in base 5.
constexpr int GENERAL_PAIR = 5, ANY_PAIR = 10, TARGETS = 15;  // A target is 0-4 sets, plus one of these.

using Mask = uint32_t;  // A bit for each kind.
constexpr Mask GENERALS = 0222222222;
inline int size(Mask mask) { return __builtin_popcount(mask); }
#define FOR_TILES(tile, mask) \
  for (Mask tile##s = (mask), tile; tile##s && (tile = __builtin_ctz(tile##s), true); tile##s &= tile##s - 1)

struct Marks {
  uint16_t draw, chow, pung;
};
struct alignas(64) Suit {
  uint8_t missing[TARGETS], couples;
  uint16_t held[5];  // The ranks of which there are so many.
  Marks couple_helps, helps[TARGETS];
};

class Suits {
 public:
  const Suit& operator[](int code) const { return suits[index[code]]; }

  Suits() : index(CODES, -1), within(CODES) {
    for (int code = 0; code < CODES; code++)
      if (total(code) <= 14) index[code] = suits.size(), suits.emplace_back();
    mark_targets(0, 0, 0);
    for (int code = CODES - 1; code > 0; code--)
      for (int rank = 0; rank < 9 && within[code]; rank++)
        if (count(code, rank)) within[code - PLACE[rank]] |= within[code];
    for (int code = 0; code < CODES; code++)
      if (index[code] >= 0) measure(code);
    for (int code = 0; code < CODES; code++)
      if (index[code] >= 0) mark_helps(code);
  }

 private:
  std::vector<int> index;
  std::vector<uint16_t> within;  // The targets that have a way to use all these tiles.
  std::vector<Suit> suits;

  static int count(int code, int rank) { return code / PLACE[rank] % 5; }
  static int total(int code) { return code ? code % 5 + total(code / 5) : 0; }

  void mark_targets(int code, int sets, int first) {
    within[code] |= 1 << sets;
    for (int rank = 0; rank < 9; rank++)
      if (count(code, rank) <= 2)
        within[code + 2 * PLACE[rank]] |= 1 << (ANY_PAIR + sets) | (rank % 3 == 1) << (GENERAL_PAIR + sets);
    for (int set = first; set < 16 && sets < 4; set++) {
      int rank = set % 9;
      if (set < 9 && count(code, rank) <= 1) mark_targets(code + 3 * PLACE[rank], sets + 1, set);
      if (set >= 9 && std::max({count(code, rank), count(code, rank + 1), count(code, rank + 2)}) < 4)
        mark_targets(code + 31 * PLACE[rank], sets + 1, set);
    }
  }

  void measure(int code) {
    Suit& suit = suits[index[code]];
    for (int target = 0; target < TARGETS; target++)
      suit.missing[target] =
          within[code] >> target & 1 ? target % 5 * 3 + 2 * (target >= 5) - total(code) : 15;
    int single = -9;
    for (int rank = 0; rank < 9; rank++) {
      int held = count(code, rank);
      suit.held[held] |= 1 << rank;
      for (int target = 0; target < TARGETS && held; target++)
        suit.missing[target] = std::min(suit.missing[target], (*this)[code - PLACE[rank]].missing[target]);
      while (held--) rank - single <= 2 ? (suit.couples++, single = -9) : single = rank;
    }
  }

  void mark_helps(int code) {
    Suit& suit = suits[index[code]];
    for (int rank = 0; rank < 9; rank++) {
      auto mark = [&](uint16_t Marks::* how, int after_code, int sets_made) {
        const Suit& after = (*this)[after_code];
        for (int target = 0; target < TARGETS; target++)
          if (target % 5 >= sets_made && after.missing[target - sets_made] < suit.missing[target])
            suit.helps[target].*how |= 1 << rank;
        if (after.couples + 2 * sets_made > suit.couples) suit.couple_helps.*how |= 1 << rank;
      };
      if (count(code, rank) < 4 && total(code) < 14) mark(&Marks::draw, code + PLACE[rank], 0);
      if (count(code, rank) >= 2) mark(&Marks::pung, code - 2 * PLACE[rank], 1);
      for (int low = std::max(0, rank - 2); low <= std::min(6, rank); low++)
        if (!(7 << low & suit.held[0] & ~(1 << rank)))
          mark(&Marks::chow, code - 31 * PLACE[low] + PLACE[rank], 1);
    }
  }
};
inline const Suits SUITS;

struct Hand {
  int codes[3] = {}, sets = 4;  // `sets` are those still to be made.
  const Suit* suits[3] = {&SUITS[0], &SUITS[0], &SUITS[0]};
  uint8_t counts[KINDS] = {};
  Mask melded = 0, pungs = 0, kongs = 0;
  bool has_chow = false, is_open = false;

  const Suit& suit(int index) const { return *suits[index]; }
  void add(int tile, int by) {
    counts[tile] += by, suits[tile / 9] = &SUITS[codes[tile / 9] += by * PLACE[tile % 9]];
  }
  Hand with(int tile, int by) const {
    Hand hand = *this;
    return hand.add(tile, by), hand;
  }
  Mask held(int count) const {
    return suit(0).held[count] | suit(1).held[count] << 9 | suit(2).held[count] << 18;
  }
  Mask kinds() const { return held(0) ^ ((1 << KINDS) - 1); }
  bool may_flush(int index) const { return !(melded & ~(0777 << 9 * index)); }
};

struct Reach {
  int distance = 15;
  Mask draw = 0, chow = 0, pung = 0;
  void add(const Marks& marks, int suit) {
    draw |= marks.draw << 9 * suit, chow |= marks.chow << 9 * suit, pung |= marks.pung << 9 * suit;
  }
};

// The ways to share sets and a pair among the suits, by the suit of the pair. Short lists repeat their first.
struct Splits {
  using Bytes = uint8_t __attribute__((vector_size(16)));
  Bytes targets[3][3];
  uint64_t shares[48];  // A bit for each suit's target.

  Splits(int sets, int pair) {
    std::vector<std::array<int, 3>> ways;
    for (int a = 0; a <= sets; a++)
      for (int b = 0; a + b <= sets; b++) ways.push_back({a, b, sets - a - b});
    ways.resize(16, ways[0]);
    for (int split = 0; split < 48; split++) {
      shares[split] = 0;
      for (int suit = 0; suit < 3; suit++) {
        int target = ways[split % 16][suit] + pair * (suit == split / 16);
        targets[split / 16][suit][split % 16] = target, shares[split] |= 1ull << (16 * suit + target);
      }
    }
  }
};
inline const std::vector<Splits> SPLITS = [] {
  std::vector<Splits> all;
  for (int target = GENERAL_PAIR; target < TARGETS; target++) all.emplace_back(target % 5, target / 5 * 5);
  return all;
}();

inline Reach to_sets(const Hand& hand, int pair) {
  const Splits& splits = SPLITS[pair + hand.sets - GENERAL_PAIR];
  Splits::Bytes totals[3] = {};
  for (int suit = 0; suit < 3; suit++) {
    Splits::Bytes missing;
    std::memcpy(&missing, hand.suit(suit).missing, sizeof missing);
    for (int paired = 0; paired < 3; paired++)
      totals[paired] += __builtin_shuffle(missing, splits.targets[paired][suit]);
  }
  uint8_t least = 15, each[48];
  uint64_t shares = 0;
  std::memcpy(each, totals, sizeof each);
  for (uint8_t missing : each) least = std::min(least, missing);
  for (int split = 0; split < 48; split++) shares |= splits.shares[split] & -uint64_t(each[split] == least);
  Reach reach{least};
  for (; shares; shares &= shares - 1) {
    int share = __builtin_ctzll(shares);
    reach.add(hand.suit(share / 16).helps[share % 16], share / 16);
  }
  return reach;
}

inline Reach to_pungs(const Hand& hand) {
  if (hand.has_chow && hand.sets) return {};
  int threes = size(hand.held(3) | hand.held(4)), paired = threes + size(hand.held(2));
  int any = paired + size(hand.held(1)), groups = hand.sets + 1;
  Mask pung = threes < hand.sets ? hand.held(2) : 0;
  int kept = std::min(groups, any) + std::min(groups, paired) + std::min(hand.sets, threes);
  Mask draw = pung | (any < groups ? hand.held(0) : 0) | (paired < groups ? hand.held(1) : 0);
  return {3 * hand.sets + 2 - kept, draw, 0, pung};
}

inline Reach to_pairs(const Hand& hand) {
  if (hand.sets < 4) return {};
  Mask odd = hand.held(1) | hand.held(3);
  int wanted = 7 - size(hand.held(2) | hand.held(3)) - 2 * size(hand.held(4));
  return {2 * wanted - std::min(wanted, size(odd)),
          size(odd) < wanted ? odd | hand.held(0) | hand.held(2) : odd};
}

inline Reach to_258(const Hand& hand) {
  if (hand.melded & ~GENERALS) return {};
  int missing = 3 * hand.sets + 2;
  for (int tile = 1; tile < KINDS; tile += 3) missing -= hand.counts[tile];
  return {missing, GENERALS & ~hand.held(4), 0, GENERALS & (hand.held(2) | hand.held(3))};
}

inline Reach to_flush(const Hand& hand, int index) {
  if (!hand.may_flush(index)) return {};
  Reach reach{hand.suit(index).missing[ANY_PAIR + hand.sets]};
  return reach.add(hand.suit(index).helps[ANY_PAIR + hand.sets], index), reach;
}

inline Reach to_melded(const Hand& hand) {
  int couples = hand.suit(0).couples + hand.suit(1).couples + hand.suit(2).couples;
  Reach reach{2 * hand.sets - std::min(couples, hand.sets) + 1};
  for (int index = 0; index < 3; index++) reach.add(hand.suit(index).couple_helps, index);
  if (couples >= hand.sets) reach.draw = 0;
  return reach;
}

// The distance to any win, and in `draw` the useful tiles.
inline Reach nearest(const Hand& hand) {
  Reach best = to_sets(hand, GENERAL_PAIR);
  for (const Reach& reach : {to_pungs(hand), to_pairs(hand), to_258(hand), to_flush(hand, 0),
                             to_flush(hand, 1), to_flush(hand, 2)}) {
    if (reach.distance < best.distance) best = reach;
    if (reach.distance == best.distance) best.draw |= reach.draw;
  }
  return best;
}

inline Mask waits_of(const Hand& hand) {
  Reach reach = nearest(hand);
  return reach.distance == 1 ? reach.draw : 0;
}

// What the big shapes of a complete hand count.
inline int big_count(const Hand& hand) {
  bool has_pairs = !to_pairs(hand).distance, is_flush = false;
  for (int index = 0; index < 3; index++)
    is_flush |= !to_flush(hand, index).distance || (has_pairs && !(hand.kinds() & ~(0777 << 9 * index)));
  return (!hand.has_chow && !to_pungs(hand).distance) + is_flush + !to_258(hand).distance +
         has_pairs * (1 + size(hand.held(4))) + !hand.sets;
}
