# A win of seven pairs, by how many times it has four alike.
picture-luxury = { $count ->
   *[1] 豪華七小對
    [2] 雙豪華七小對
    [3] 三豪華七小對
}
