# A win of seven pairs, by how many times it has four alike.
picture-luxury = { $count ->
   *[1] 豪华七小对
    [2] 双豪华七小对
    [3] 三豪华七小对
}
