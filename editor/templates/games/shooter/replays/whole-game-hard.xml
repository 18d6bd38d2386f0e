<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="title" seed="0" last_level="ending" result="won" frame="11052">
  <keys>
    -*40 down -*10 start - fire*97 right+up+fire*6 down+fire*6 fire*24
    right+down+fire*6 fire*42 left+up+fire*6 fire*18 left+fire*6 fire*6
    left+fire*6 right+up+fire*12 left+down+fire*12 down+fire*6 left+fire*12
    down+fire*6 right+fire*18 right+up+fire*6 up+fire*6 right+fire*12 fire*6
    left+fire*6 up+fire*6 left+up+fire*6 right+up+fire*12 right+down+fire*18
    right+fire*6 fire*6 left+down+fire*6 left+up+fire*24 left+fire*6 fire*30
    left+fire*6 fire*42 left+fire*12 right+up+fire*6 fire*6 down+fire*6
    left+down+fire*6 down+fire*6 right+fire*18 fire*6 right+fire*6
    right+up+fire*12 fire*12 down+fire*6 left+fire*6 down+fire*6 left+up+fire*6
    left+down+fire*12 fire*12 up+fire*6 fire*6 up+fire*6 right+fire*6
    left+down+fire*6 fire*12 up+fire*12 fire*66 down+fire*6 fire*24 up+fire*6
    fire*12 down+fire*6 left+up+fire*6 right+down+fire*6 left+fire*6 fire*24
    right+fire*6 left+fire*6 down+fire*6 fire*18 right+fire*12 fire*6
    right+down+fire*6 right+fire*6 fire*12 left+fire*12 fire*6 left+fire*6
    fire*6 left+fire*6 right+down+fire*6 fire*72 right+fire*6 right+up+fire*54
    right+fire*24 right+down+fire*6 down+fire*6 fire*6 left+fire*24 fire*60
    up+fire*12 fire*6 left+up+fire*6 fire*30 left+down+fire*6 left+fire*6 fire*6
    left+down+fire*6 right+fire*6 fire*6 right+fire*6 right+down+fire*12
    right+fire*24 fire*12 left+fire*24 left+up+fire*6 fire*6 left+fire*6
    right+down+fire*6 fire*6 up+fire*6 down+fire*6 right+fire*42 fire*12
    down+fire*6 right+fire*12 left+up+fire*6 fire*6 left+down+fire*6
    right+fire*60 left+down+fire*6 right+down+fire*6 down+fire*6 fire*18
    up+fire*6 left+up+fire*12 right+up+fire*6 fire*30 left+fire*18 right+fire*12
    left+fire*12 down+fire*6 left+up+fire*6 right+up+fire*18 right+fire*6
    right+down+fire*6 fire*6 down+fire*30 fire*24 left+fire*6 fire*54
    left+fire*12 fire*6 left+fire*6 left+up+fire*12 fire*6 right+fire*42 fire*18
    left+up+fire*24 up+fire*6 left+fire*6 fire*48 left+up+fire*6 fire*6
    left+fire*18 down+fire*6 up+fire*6 right+up+fire*6 right+down+fire*12
    down+fire*6 right+down+fire*6 fire*6 right+down+fire*6 fire*36 right+fire*36
    fire*18 left+fire*24 left+down+fire*6 left+fire*6 fire*12 down+fire*6
    fire*36 down+fire*6 fire*60 up+fire*6 fire*24 up+fire*6 fire*18 up+fire*6
    fire*6 up+fire*6 fire*36 left+up+fire*6 fire*90 down+fire*6 right+fire*6
    fire*18 left+down+fire*6 fire*12 left+down+fire*6 fire*18 right+down+fire*6
    fire*6 right+down+fire*6 fire*18 left+down+fire*6 fire*24 left+fire*6
    right+down+fire*6 fire*36 up+fire*12 fire*6 right+up+fire*6 fire*18
    up+fire*6 fire*18 left+up+fire*6 fire*12 right+up+fire*6 fire*72
    left+fire*12 fire*6 right+down+fire*6 fire*24 right+down+fire*6 fire*18
    down+fire*6 fire*24 left+down+fire*6 fire*12 right+down+fire*6 fire*84
    up+fire*6 fire*24 up+fire*6 fire*18 up+fire*6 fire*18 left+up+fire*6 fire*18
    right+up+fire*6 fire*12 left+fire*6 right+up+fire*6 fire*30
    right+down+fire*6 fire*6 left+down+fire*6 right+down+fire*6 fire*30
    right+down+fire*6 fire*6 left+down+fire*6 fire*24 left+down+fire*6 fire*12
    right+down+fire*6 fire*6 up+fire*12 fire*225 - fire*116 up+fire*12 fire*30
    down+fire*6 left+down+fire*12 right+down+fire*12 left+fire*6 left+up+fire*18
    right+up+fire*6 right+fire*6 left+down+fire*6 down+fire*6 left+down+fire*6
    right+down+fire*6 right+up+fire*6 fire*12 right+up+fire*6 right+down+fire*6
    up+fire*6 left+up+fire*6 right+up+fire*6 fire*6 up+fire*6 left+fire*6
    down+fire*6 left+down+fire*6 fire*6 up+fire*6 right+fire*6 fire*24
    down+fire*6 fire*12 up+fire*6 right+up+fire*6 fire*54 right+up+fire*6
    fire*12 down+fire*6 left+down+fire*6 down+fire*6 fire*60 up+fire*6
    right+fire*12 right+up+fire*12 right+fire*6 left+fire*6 fire*18 left+fire*6
    fire*6 right+up+fire*6 right+fire*6 left+fire*18 fire*18 down+fire*12
    right+down+fire*6 fire*12 right+fire*12 right+up+fire*12 fire*12
    left+down+fire*12 left+up+fire*12 left+fire*6 left+up+fire*6 down+fire*12
    left+down+fire*6 fire*42 down+fire*6 fire*12 right+fire*30 fire*12
    left+up+fire*12 left+fire*6 left+up+fire*6 left+fire*6 left+up+fire*6 fire*6
    left+fire*12 down+fire*6 right+down+fire*6 down+fire*6 right+down+fire*6
    down+fire*6 fire*24 left+fire*6 fire*6 right+fire*6 up+fire*6 fire*42
    right+up+fire*6 up+fire*6 fire*18 up+fire*12 fire*48 down+fire*12 fire*42
    left+down+fire*6 down+fire*12 fire*6 left+fire*6 fire*6 left+fire*6
    right+up+fire*18 up+fire*6 left+fire*12 fire*30 right+fire*24 left+fire*18
    fire*6 right+up+fire*6 left+fire*6 right+up+fire*12 right+fire*6 fire*30
    left+down+fire*6 fire*6 down+fire*6 left+down+fire*6 fire*6 left+fire*6
    right+fire*24 right+up+fire*6 fire*12 left+up+fire*18 fire*12 down+fire*6
    left+down+fire*6 down+fire*12 right+down+fire*6 down+fire*6 left+up+fire*6
    up+fire*6 fire*12 down+fire*12 fire*12 up+fire*6 left+up+fire*6 up+fire*6
    fire*6 left+fire*6 left+down+fire*6 right+down+fire*6 left+fire*6
    left+up+fire*6 fire*18 right+fire*6 fire*6 right+fire*12 left+fire*6
    right+down+fire*6 right+up+fire*6 right+fire*12 right+up+fire*6 fire*18
    left+fire*18 fire*60 right+fire*24 right+up+fire*6 right+fire*6 fire*18
    left+fire*24 left+down+fire*6 fire*30 left+down+fire*6 right+up+fire*6
    left+fire*6 fire*72 up+fire*6 fire*60 up+fire*6 fire*6 up+fire*12 fire*48
    up+fire*6 fire*42 left+down+fire*12 down+fire*12 right+down+fire*6
    down+fire*18 fire*102 up+fire*6 right+up+fire*6 left+up+fire*6 fire*6
    right+up+fire*6 fire*42 left+down+fire*6 right+down+fire*6 fire*30
    right+up+fire*6 fire*6 left+up+fire*54 up+fire*12 down+fire*6
    right+down+fire*6 fire*12 right+down+fire*6 fire*42 up+fire*6 fire*6
    up+fire*12 fire*6 up+fire*6 fire*36 left+fire*18 fire*6 right+up+fire*12
    right+fire*6 fire*30 left+down+fire*18 down+fire*18 right+down+fire*18
    down+fire*6 fire*90 left+fire*6 up+fire*6 fire*6 up+fire*6 right+up+fire*6
    fire*60 up+fire*6 fire*102 up+fire*12 right+down+fire*6 right+fire*6
    up+fire*6 left+down+fire*6 down+fire*12 fire*114 left+up+fire*6 up+fire*6
    right+down+fire*6 right+fire*6 up+fire*6 left+down+fire*12 down+fire*6
    fire*54 up+fire*12 fire*6 up+fire*6 fire*48 down+fire*6 fire*12 down+fire*6
    left+down+fire*6 down+fire*6 fire*218 - fire*93 up+fire*12 fire*84
    down+fire*6 right+down+fire*6 left+down+fire*6 fire*90 left+fire*12
    right+down+fire*6 up+fire*6 left+up+fire*6 right+up+fire*6 right+fire*30
    fire*6 right+fire*6 right+down+fire*6 fire*12 left+down+fire*6 left+fire*42
    right+up+fire*6 fire*12 right+fire*12 down+fire*6 left+down+fire*18
    left+fire*6 left+down+fire*6 fire*6 right+up+fire*18 up+fire*6
    right+up+fire*6 fire*84 right+down+fire*6 down+fire*6 fire*6 up+fire*6
    down+fire*6 fire*6 left+fire*6 left+up+fire*6 left+down+fire*6 left+fire*6
    fire*6 right+up+fire*12 right+fire*6 fire*6 right+down+fire*6 right+fire*6
    right+up+fire*6 fire*6 left+fire*6 fire*6 left+fire*6 fire*6 left+fire*6
    right+fire*6 fire*12 left+fire*12 right+up+fire*6 fire*24 right+fire*18
    right+down+fire*6 fire*12 right+fire*18 right+down+fire*6 fire*6
    right+down+fire*6 fire*6 left+fire*24 left+up+fire*6 left+fire*18 fire*12
    right+fire*6 fire*24 right+up+fire*6 fire*24 left+fire*6 fire*6 left+fire*6
    right+up+fire*6 fire*6 left+fire*6 right+fire*12 right+up+fire*6 fire*36
    up+fire*6 fire*6 left+fire*6 fire*6 left+fire*6 fire*12 left+fire*6 fire*12
    left+fire*6 right+down+fire*12 down+fire*12 left+down+fire*6
    right+down+fire*12 right+fire*6 fire*48 right+up+fire*6 fire*6 up+fire*18
    fire*12 down+fire*6 fire*6 up+fire*6 fire*6 left+fire*6 fire*6 left+fire*6
    right+fire*12 down+fire*6 right+up+fire*6 left+fire*6 fire*12
    left+down+fire*6 fire*12 left+fire*12 right+fire*6 right+down+fire*6
    right+fire*18 fire*30 right+fire*6 fire*12 left+up+fire*6 left+fire*24
    fire*6 right+down+fire*6 fire*24 right+up+fire*6 fire*6 up+fire*12 fire*6
    down+fire*12 fire*6 left+fire*6 right+fire*12 fire*30 left+fire*12
    right+down+fire*6 right+fire*6 right+down+fire*6 fire*18 right+fire*6
    fire*30 up+fire*6 left+up+fire*6 fire*6 left+fire*6 left+up+fire*6 fire*30
    left+fire*6 right+fire*6 fire*6 right+down+fire*6 fire*18 right+down+fire*12
    right+fire*12 fire*18 right+fire*6 right+up+fire*6 fire*12 left+fire*30
    fire*48 left+up+fire*6 up+fire*6 left+up+fire*12 left+fire*6 left+up+fire*6
    fire*6 right+down+fire*24 right+fire*30 right+down+fire*6 fire*18
    left+fire*30 fire*114 right+fire*24 fire*12 right+fire*6 fire*18
    left+fire*24 fire*24 left+fire*6 fire*84 left+up+fire*6 fire*6 left+fire*6
    fire*6 left+fire*12 fire*6 right+down+fire*12 right+fire*6 right+up+fire*6
    fire*24 down+jump+fire down+fire*11 left+fire*6 fire*6 right+fire*6 fire*60
    right+up+fire*6 up+fire*6 fire*78 left+up+fire*6 fire*102 left+fire*6 fire*6
    right+down+fire*6 fire*36 right+up+fire*6 fire*18 up+fire*6 left+up+fire*6
    left+fire*12 fire*18 right+fire*12 fire*36 right+down+fire*6 fire*24
    down+fire*6 fire*84 up+fire*6 fire*12 left+down+fire*6 fire*48 left+fire*12
    right+fire*6 right+down+fire*6 fire*48 right+fire*6 fire*171 -*121 down
    start
  </keys>
  <path every="20">
    - - - 63,112 83,112 103,112 123,112 143,112 173,111 193,115 222,125 242,125
    253,115 268,115 271,109 285,115 281,133 337,142 385,119 405,114 431,80
    483,105 503,112 492,80 495,77 510,77 521,77 541,77 537,74 557,87 600,104
    651,101 687,85 693,112 684,122 704,108 729,104 749,86 769,77 789,77 809,77
    829,91 849,91 869,82 881,92 896,92 918,96 938,105 985,105 1028,115 1021,115
    1014,115 1043,124 1063,124 1083,124 1107,124 - - 1163,103 1228,103 1262,126
    1237,126 1248,126 1268,126 1288,126 1308,99 1318,89 1335,93 1329,105
    1372,108 1429,128 1485,128 1478,128 1461,118 1477,128 1510,126 1575,126
    1631,126 1665,140 1686,133 - - 1640,106 1669,134 1689,139 1693,103 1719,96
    1726,96 1738,96 1741,105 1780,82 1833,82 1853,118 1873,150 1888,150 1899,150
    1919,150 1935,150 1923,150 1941,131 2006,131 2071,131 2096,131 2084,99
    2084,79 2104,79 2124,79 2125,69 2121,83 2163,74 2199,103 2229,113 2249,113
    2305,113 2370,113 2378,113 2333,113 2306,122 2306,136 2306,136 2306,149
    2306,149 2306,149 2306,136 2306,136 2306,122 2306,109 2306,95 2306,95
    2296,86 2296,86 2296,86 2296,86 2296,90 2310,99 2300,109 2291,118 2300,128
    2310,137 2300,147 2291,147 2295,157 2295,157 2295,130 2305,120 2305,107
    2295,97 2305,87 2305,87 2305,87 2305,87 2278,87 2287,97 2297,107 2297,111
    2297,120 2287,130 2297,139 2297,139 2297,139 2297,139 2297,130 2297,126
    2297,112 2297,99 2287,89 2291,86 2288,80 2292,70 2295,73 2298,95 2302,99
    2311,108 2302,118 2292,127 2302,137 2302,110 2302,110 2302,110 2302,110
    2302,110 2302,110 2302,110 2302,110 2302,110 2302,110 2302,110 2302,110
    92,112 132,112 172,112 212,112 252,112 292,108 332,85 372,85 396,121 433,130
    460,99 501,125 554,131 613,131 653,99 679,95 710,95 763,95 803,109 853,86
    893,86 933,86 983,76 1019,93 1053,113 1093,113 1133,113 1182,99 1259,80
    1301,80 1327,80 1378,71 1391,71 1431,93 1481,107 1560,95 1600,95 1609,88
    1626,96 1656,114 1696,114 1736,128 1798,128 1883,128 1911,115 1912,99
    1925,90 1961,117 2010,149 2050,149 2090,145 2130,136 2170,136 2220,113
    2260,104 2300,86 2340,86 2380,95 2420,113 2460,113 2490,131 2517,149
    2555,137 2602,107 2624,107 2669,107 2754,107 2759,107 2798,95 2868,79
    2908,79 2938,93 2960,111 3034,111 3097,102 3112,76 3149,87 3182,126 3219,128
    3259,137 3299,146 3330,114 3356,133 3374,124 3427,124 3482,124 3558,124
    3617,115 3630,115 3656,115 3696,115 3736,115 3808,115 3889,105 3933,105
    3928,105 3950,115 3990,115 4017,115 4057,115 4097,115 4137,115 4177,101
    4217,101 4221,101 4221,92 4221,61 4221,61 4221,61 4221,47 4221,47 4215,54
    4202,93 4212,134 4212,143 4212,143 4212,143 4212,143 4212,143 4218,117
    4221,101 4221,101 4218,104 4221,120 4221,120 - - - 4206,80 4216,99 4226,109
    4226,109 4226,95 4226,68 4226,55 4226,55 4185,55 4209,35 4218,35 4208,45
    4189,82 4205,120 4218,147 4218,147 4218,147 4218,147 4218,147 4204,133
    4214,110 4214,110 4214,110 4214,97 4214,97 4214,97 4214,97 4214,97 4214,97
    4223,78 4227,78 4227,101 4227,101 4227,101 4227,101 4227,101 4227,101
    4224,83 4231,81 4222,104 4222,104 4222,104 4222,77 4222,64 4222,64 4222,68
    4222,86 4212,114 4212,114 4212,114 4212,114 4212,114 4212,114 4212,114
    4212,114 4212,114 4212,114 4212,114 63,112 83,112 103,112 123,112 143,112
    163,85 183,85 203,85 223,85 243,85 263,118 283,118 303,118 323,118 343,118
    341,118 355,105 416,95 472,95 515,105 508,114 483,114 480,105 518,105
    531,134 521,157 563,134 599,105 619,105 639,105 659,105 679,105 709,123
    720,126 703,126 746,107 794,117 814,107 816,107 839,107 841,98 861,98 917,98
    951,107 1015,110 1051,126 1030,126 1009,117 1007,117 1040,117 1070,107
    1090,107 1083,107 1101,98 1153,88 1173,88 1193,75 1190,75 1192,75 1203,78
    1239,116 1269,149 1302,149 1322,149 1352,140 1372,108 1392,108 1412,99
    1408,99 1457,107 1467,104 1473,114 1489,120 1553,123 1573,123 1606,123
    1603,114 1583,114 1612,123 1642,114 1662,87 1682,114 1714,114 1734,114
    1731,114 1778,133 1803,133 1832,133 1852,119 1846,107 1859,100 1866,100
    1907,110 1934,116 1993,129 2018,129 2056,119 2036,119 2029,119 2049,119
    2069,119 2067,83 2061,68 2110,96 2171,106 2233,112 2256,115 2231,115
    2229,115 2249,115 2269,115 2289,115 2309,115 2329,115 2385,115 2420,115
    2433,115 2397,115 2379,115 2366,115 2366,115 2366,115 2366,115 2366,115
    2343,106 2318,106 2346,125 2360,115 2360,133 2356,142 2360,142 2360,142
    2360,142 2370,119 2370,119 2370,119 2370,119 2360,110 2360,110 2360,110
    2360,110 2360,110 2360,110 2356,119 2356,119 2366,110 2366,105 2334,87
    2329,87 2356,87 2356,87 2366,96 2366,101 2366,110 2366,110 2366,110 2366,110
    2366,96 2356,106 2356,106 2356,106 2344,109 2351,115 2351,115 2364,115
    2364,115 2364,115 2364,115 2364,115 2364,115 2364,115 2364,115 2364,115 - -
    - - - -
  </path>
</replay>
