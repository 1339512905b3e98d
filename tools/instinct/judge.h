// What the position that an answer leaves is worth. engine/games/changsha/strategy/instinct/features.py is its twin.
#pragma once
#include "reader.h"

constexpr int SUIT_WIDTH = 64, TRUNK = 128, TOP = 48;
using SuitInputs = Inputs<96>;
using TrunkInputs = Inputs<112>;

// The points to expect from the rest of the hand, in units of a third of what one seat pays a small
// self-draw.
struct Worth {
  float gain = 0, loss = 0;
  float net() const { return gain - loss; }
  Worth operator+(Worth other) const { return {gain + other.gain, loss + other.loss}; }
  Worth operator-(Worth other) const { return {gain - other.gain, loss - other.loss}; }
  Worth operator*(float by) const { return {gain * by, loss * by}; }
};
inline float unit_of(const Rules& rules) { return rules.each(0, true) / 3; }

struct Judge {
  Layer<596, SUIT_WIDTH> suit;
  Layer<SUIT_WIDTH + 1, TRUNK> joined;
  Layer<362, TRUNK> trunk;
  Layer<TRUNK + 1, TOP> top;
  Layer<TOP + 1, 16> worth;  // Only two outputs are used: the logarithms of gain and loss.

  void randomise(Random& random) {
    suit.randomise(random, 0.1), joined.randomise(random, 0.06), trunk.randomise(random, 0.12);
    top.randomise(random, 0.15), worth.randomise(random, 0.003);
  }
};
inline Worth worth_of(const Vector<16>& logs) {
  return {std::exp(std::min(logs.at[0], 5.f)), std::exp(std::min(logs.at[1], 5.f))};
}

// What is the same whatever the answer.

inline SuitInputs suit_setting(const Reading& reading, const Rules& rules, int suit) {
  SuitInputs inputs;
  float unit = unit_of(rules);
  for (int tile = 9 * suit; tile < 9 * suit + 9; tile++) {
    inputs.amount(15 * reading.draw.of[tile]), inputs.amount(5 * reading.pung.of[tile]);
    inputs.amount(2 * reading.cost[tile] / unit);
  }
  return inputs;
}

inline TrunkInputs table_setting(const Reading& reading, const Table& table) {
  const Rules& rules = table.rules;
  TrunkInputs inputs;
  float unit = unit_of(rules), small = 0, big = 0;
  inputs.pick(rules.seats - 2, 3);
  inputs.amount(rules.kong_tiles > 2), inputs.amount(rules.any_pair), inputs.amount(rules.concealed);
  inputs.amount(rules.fed(0) / unit - 2), inputs.amount((rules.fed(1) / unit - 7) / 2);
  inputs.amount((rules.fed(2) / unit - 13) / 4);
  inputs.pick(table.left() / rules.seats, 14);
  inputs.amount(table.turns / 8.f / rules.seats);
  for (int other : {1, rules.seats == 4 ? 2 : 0, rules.seats - 1}) {
    auto read = other ? reading.others[other - 1] : Reading::Other{};
    inputs.pick(other ? table.seats[other].melds.length : -1, 5);
    inputs.amount(2 * read.ready), inputs.amount(2 * read.near);
  }
  for (const auto& read : reading.others) small += read.small, big += read.big;
  inputs.amount(10 * small), inputs.amount(30 * big), inputs.amount(3 * std::sqrt(small + big));
  return inputs;
}

// What an answer leaves.

enum Phase {
  DISCARDED,
  PASSED /* and one more for each seat that draws first */,
  REPLACING = 4,
  TURNING_UP,
  PHASES
};
struct Position {
  Hand hand;
  int phase, discard;
  bool locked, missed_win;
};

inline void add_suit(SuitInputs& inputs, const Reading& reading, const Hand& hand, int index) {
  const Suit& suit = hand.suit(index);
  const uint8_t* counts = hand.counts + 9 * index;
  auto few = [&](int rank) { return std::min<int>(3, counts[rank]); };
  for (int rank = 0; rank < 7; rank++)
    inputs.pick(16 * few(rank) + 4 * few(rank + 1) + few(rank + 2) - 1, 63);
  for (int rank = 0; rank < 9; rank++) inputs.pick(counts[rank] - 1, 4);
  for (int target = 1; target < ANY_PAIR; target++) {
    const Marks& helps = suit.helps[target];
    float claims =
        reading.pung.in_suit(helps.pung, index) + reading.chow.in_suit(helps.chow & ~helps.pung, index);
    bool is_near = suit.missing[target] < 3 && target % 5 <= hand.sets;
    inputs.pick(is_near ? suit.missing[target] : -1, 3,
                {1, 5 * reading.draw.in_suit(helps.draw, index), 4 * claims});
  }
  inputs.pick(hand.sets + 5 * hand.may_flush(index), 10);
  inputs.amount(hand.has_chow);
}

inline void add_position(TrunkInputs& inputs, const Reading& reading, const Rules& rules,
                         const Position& position) {
  const Hand& hand = position.hand;
  auto add_route = [&](int choice, int choices, const Reach& reach) {
    inputs.pick(
        choice, choices,
        {1, 2 * std::sqrt(reading.draw(reach.draw)), 2 * std::sqrt(reading.chow(reach.chow & ~reach.pung)),
         2 * std::sqrt(reading.pung(reach.pung))});
  };
  Reach flush, plain = to_sets(hand, GENERAL_PAIR), any = to_sets(hand, ANY_PAIR), melded = to_melded(hand);
  for (int index = 0; index < 3; index++)
    if (Reach reach = to_flush(hand, index); reach.distance < flush.distance) flush = reach;
  int least = 15;
  Reach helps;
  const Reach wins[] = {plain, to_pungs(hand), to_pairs(hand), to_258(hand), flush};
  for (const Reach& reach : wins) {
    add_route(reach.distance <= 7 ? reach.distance - 1 : -1, 7, reach);
    least = std::min(least, reach.distance);
  }
  for (const Reach& reach : wins)
    if (reach.distance == least) helps.draw |= reach.draw, helps.chow |= reach.chow, helps.pung |= reach.pung;
  add_route(least - 1, 6, helps);
  add_route(any.distance - 1, 6, any);
  add_route(hand.sets ? 3 * (hand.sets - 1) + std::min(2, melded.distance - hand.sets - 1) : -1, 12, melded);
  inputs.pick(5 * hand.sets + std::min(4, least - 1), 25);

  float unit = unit_of(rules), drawn = 0, fed = 0, lucky = 0;
  Mask waits = least == 1 ? helps.draw : 0;
  FOR_TILES(tile, waits | (rules.any_pair && any.distance == 1 ? any.draw : 0)) {
    int count = rules.count(hand, tile);
    lucky += reading.draw.of[tile] * rules.self_draw(count + 1) / unit;
    if (!(waits >> tile & 1)) continue;
    drawn += reading.draw.of[tile] * rules.self_draw(count) / unit;
    fed += reading.pung.of[tile] * rules.fed(count) / unit;
  }
  lucky *= rules.kong_tiles / 2;
  inputs.amount(std::sqrt(drawn)), inputs.amount(std::sqrt(fed)), inputs.amount(std::sqrt(lucky));
  inputs.pick(position.phase, PHASES, {1, drawn / 2, fed / 2, lucky / 4});
  inputs.amount(position.locked), inputs.amount(position.missed_win);
  inputs.amount(rules.concealed && !hand.is_open);

  float fourth = reading.draw(hand.held(3) | hand.pungs) + reading.pung(hand.held(3));
  float in_hand = size(hand.held(4) | (hand.pungs & hand.held(1)));
  inputs.pick(least - 1, 4,
              {15 * fourth, in_hand, 15 * reading.draw(hand.held(3)), float(size(hand.held(4)))});
  bool is_offered = position.phase == DISCARDED;
  float claimed = 0;
  for (int other = 0; other < rules.seats - 1 && is_offered; other++)
    claimed += reading.claimed[other][position.discard];
  inputs.amount(2 * claimed);
  for (int other = 0; other < 3; other++) {
    float by_other = is_offered && other < rules.seats - 1 ? reading.claimed[other][position.discard] : 0;
    inputs.amount(2 * by_other), inputs.amount(4 * by_other * reading.others[other].near);
  }
}

// A position, with what came of it.
struct Example {
  SuitInputs suits[3];
  TrunkInputs trunk;
  Worth truth;

  // Returns the squared error.
  float teach(const Judge& judge, Judge& gradient) const {
    Inputs<SUIT_WIDTH + 2> fired[3];
    Vector<TRUNK> total = judge.trunk.sum(trunk);
    for (int suit = 0; suit < 3; suit++)
      fired[suit] = judge.suit.sum(suits[suit]).fired(), total = judge.joined.sum(fired[suit], total);
    auto middle = total.fired();
    auto last = judge.top.sum(middle).fired();
    Worth said = worth_of(judge.worth.sum(last)), miss = said - truth;
    // Choices turn on the difference, which is less noisy than its parts: another's win ends both.
    float shared = 1.4f * miss.net() / (said.gain + said.loss + 1e-4f);
    // Less its luck, a truth can be below zero, and would push a logarithm down without end.
    auto bounded = [](float error, float value) { return std::clamp(error, -100.f, value > 1e-3f ? 10.f : 0); };
    Vector<16> error{{bounded(0.3f * miss.gain + shared * said.gain, said.gain),
                      bounded(0.3f * miss.loss - shared * said.loss, said.loss)}};
    gradient.worth.blame(last, error);
    auto top_error = judge.worth.pass_back(last, error);
    gradient.top.blame(middle, top_error);
    auto trunk_error = judge.top.pass_back(middle, top_error);
    gradient.trunk.blame(trunk, trunk_error);
    for (int suit = 0; suit < 3; suit++) {
      gradient.joined.blame(fired[suit], trunk_error);
      gradient.suit.blame(suits[suit], judge.joined.pass_back(fired[suit], trunk_error));
    }
    return miss.net() * miss.net();
  }
};

// Judges the positions of one decision, sharing what they have in common.
class Judging {
 public:
  const Reading reading;

  Judging(const Reader& reader, const Judge& judge, const Table& table, int mover)
      : reading(reader, table, mover), judge(judge), rules(table.rules) {
    setting.trunk = table_setting(reading, table), trunk_start = judge.trunk.sum(setting.trunk);
    for (int suit = 0; suit < 3; suit++)
      setting.suits[suit] = suit_setting(reading, rules, suit),
      suit_starts[suit] = judge.suit.sum(setting.suits[suit]);
  }

  Worth worth(const Position& position) {
    TrunkInputs inputs(setting.trunk.rows);
    add_position(inputs, reading, rules, position);
    Vector<TRUNK> total = judge.trunk.sum(inputs, trunk_start);
    for (int suit = 0; suit < 3; suit++) total += share(position.hand, suit);
    return worth_of(judge.worth.sum(judge.top.sum(total.fired()).fired()));
  }

  Example example(const Position& position) const {
    Example example = setting;
    add_position(example.trunk, reading, rules, position);
    for (int suit = 0; suit < 3; suit++) add_suit(example.suits[suit], reading, position.hand, suit);
    return example;
  }

 private:
  const Judge& judge;
  const Rules& rules;
  Example setting;
  Vector<TRUNK> trunk_start;
  Vector<SUIT_WIDTH> suit_starts[3];
  struct Share {
    int key = -1;
    Vector<TRUNK> sum;
  } shares[3][2];  // The two last used.
  bool older[3] = {};

  const Vector<TRUNK>& share(const Hand& hand, int suit) {
    int key = ((hand.codes[suit] * 5 + hand.sets) * 2 + hand.may_flush(suit)) * 2 + hand.has_chow;
    bool slot = shares[suit][0].key == key ? 0 : shares[suit][1].key == key ? 1 : older[suit];
    Share& known = shares[suit][slot];
    older[suit] = !slot;
    if (known.key != key) {
      SuitInputs inputs(setting.suits[suit].rows);
      add_suit(inputs, reading, hand, suit);
      known = {key, judge.joined.sum(judge.suit.sum(inputs, suit_starts[suit]).fired())};
    }
    return known.sum;
  }
};
