# A win of seven pairs, by how many times it has four alike.
picture-luxury = { $count ->
   *[1] Luxury seven pairs
    [2] Double luxury seven pairs
    [3] Triple luxury seven pairs
}
