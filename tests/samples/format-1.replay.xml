<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" rules-version="1" seed="1">
  <level format="1" game="blast">
    <settings rules="classic"/>
    <terrain>
      <row>###############</row>
      <row>#..x..xxx..x..#</row>
      <row>#.#.#.#.#.#.#.#</row>
      <row>#x.....x.....x#</row>
      <row>#.#x#x#.#x#x#.#</row>
      <row>#...x.xxx.x...#</row>
      <row>#.#.#x#x#x#.#.#</row>
      <row>#...x.xxx.x...#</row>
      <row>#.#x#x#.#x#x#.#</row>
      <row>#x.....x.....x#</row>
      <row>#.#.#.#.#.#.#.#</row>
      <row>#..x..xxx..x..#</row>
      <row>###############</row>
    </terrain>
    <objects>
      <object type="player" x="1" y="1" seat="1"/>
      <object type="player" x="13" y="11" seat="2"/>
      <object type="player" x="13" y="1" seat="3"/>
      <object type="player" x="1" y="11" seat="4"/>
    </objects>
  </level>
  <inputs>
1 1 south
1 2 north
1 3 south
17 1 bomb north
17 2 bomb south
17 3 bomb north
17 4 east
25 4 bomb
27 4 south
33 1 east
33 2 west
33 3 west
49 1 stop
49 2 stop
49 3 stop
56 4 east
71 4 stop
78 4 bomb
79 4 west
89 4 west
95 4 bomb
103 4 west
107 4 bomb
  </inputs>
  <hashes>
ef8e15c8 281c6b5f 5baa7767 7660eb1e 21e2525a 286a14b4 8286de06 97f28b72 bbe9ec05 88e7dd84
0917bd9c 5f6f80b4 fea4d83f 3c177803 60148923 bbfed9d7 d45016ea b06e1d2d d0b3d22b cb444636
55bc4978 b06d15d8 3526fe24 20391c9c 66a50173 eff1b5b3 a6483492 07f81f7a 4e2e9543 6860ea36
adc922e4 73d1c058 29140d19 d0cad445 585c3c76 428ecbb3 3f9673d5 4b57fb89 626c3ae4 f048ed36
62114c4a e230ceae 4edc5411 c07e5d78 1bc11266 c7cd3280 9e649ab0 dbec9137 80b25095 2d5c624c
29deebbe a63a42da ade5153a f683019a d5f9de87 35873e6d af51a4d6 3e8018a6 79339948 2a64c897
349ab30c b3d3a409 956fc076 b0ba0462 d8b571d9 34608c9c db972cbd a088fdbf 74ca86b6 dad56068
da78276e 688d2119 8982ed99 3e047f50 d5b573eb 6e0be8f2 d92527a2 c31754c6 9262729b 80dd83be
3333e944 69d2439d b6a723c2 340290e7 6d9412bd 88f27fda 426432c8 e4a616b0 76b4fce2 edaf8fd1
d17f8364 6ac9f0a1 15dfacd9 05f3dfc8 2b66af46 2e523a4a 9285bc5a 08e37bdf 571b61d2 2dbf6eff
77ad00c2 abd18095 9d606e70 3c608dc2 40d1832f 39117126 eb8ce15b a5c56d56 38e7f644 057046f6
8a339da0 e6003643 745a2cfd c1058170 26826298 181b03a8 4e5412a0 1977bc78 c7d335b8 934889b9
1d09dde0 c20c9f93 dc6d5928 5e8a7483 e5646a6d 51f53012 0d375166 e987067d d5cd4616 78ef9298
d78d8c35 d4940901 5b54c8ce a3850349 51ad027a a917c542 cd43338e 432be6b9 3845d063 939a7ff2
6cd732b0 23b0a060 9a38606c 9a3fd0da 6ce6955a 65962f7f f90cb33e 8e2cb378 a70eb09b 08f56090
  </hashes>
</replay>
