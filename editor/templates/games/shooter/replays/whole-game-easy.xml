<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="title" seed="0" last_level="ending" result="won" frame="10075">
  <keys>
    -*40 up -*10 start - fire*91 right+up+fire*6 right+down+fire*6 fire*6
    left+down+fire*6 fire*114 down+fire*6 fire*6 up+fire*6 fire*12
    left+up+fire*6 left+down+fire*6 left+up+fire*6 fire*6 right+up+fire*6
    right+fire*36 right+down+fire*6 right+fire*6 fire*12 left+fire*24
    left+up+fire*18 fire*48 left+up+fire*6 fire*30 down+fire*12 left+down+fire*6
    right+down+fire*6 fire*6 down+fire*6 fire*6 up+fire*12 fire*6 right+fire*12
    right+down+fire*6 right+fire*6 fire*6 left+fire*12 left+down+fire*12
    down+fire*6 left+fire*6 fire*12 left+fire*6 fire*6 right+up+fire*12
    up+fire*6 fire*30 up+fire*6 right+up+fire*6 up+fire*6 fire*108 right+fire*6
    fire*6 right+down+fire*12 right+fire*18 right+up+fire*6 fire*12
    left+down+fire*12 left+fire*18 left+down+fire*6 left+up+fire*6 fire*12
    left+fire*6 fire*6 down+fire*6 fire*24 right+up+fire*6 fire*78 right+fire*36
    fire*12 left+fire*18 fire*12 left+fire*6 left+up+fire*12 fire*42 left+fire*6
    fire*6 left+fire*6 fire*6 down+fire*6 right+down+fire*6 down+fire*6 fire*18
    right+fire*12 fire*24 left+fire*6 right+fire*6 left+fire*6 fire*6
    left+down+fire*6 right+down+fire*6 right+fire*18 right+up+fire*12 fire*12
    left+fire*12 left+up+fire*6 left+fire*6 left+up+fire*6 fire*30 up+fire*12
    left+up+fire*6 right+down+fire*6 fire*30 right+down+fire*6 down+fire*6
    right+fire*24 right+down+fire*6 fire*12 left+up+fire*6 left+fire*12
    left+up+fire*12 left+fire*6 left+down+fire*6 down+fire*6 fire*168
    right+down+fire*6 right+fire*6 fire*6 left+down+fire*6 down+fire*6 fire*72
    left+down+fire*6 fire*6 left+up+fire*18 fire*6 up+fire*12 right+up+fire*12
    fire*54 right+down+fire*24 right+fire*12 right+down+fire*6 right+fire*6
    fire*6 left+fire*18 left+down+fire*6 left+fire*6 left+down+fire*6 fire*18
    up+fire*6 left+up+fire*12 fire*108 right+fire*42 fire*12 left+fire*24
    left+down+fire*6 left+fire*6 fire*12 left+down+fire*6 fire*12
    right+down+fire*6 fire*60 left+down+fire*6 fire*48 right+up+fire*6 up+fire*6
    left+up+fire*6 fire*12 right+up+fire*6 fire*18 left+up+fire*6 fire*18
    right+up+fire*6 left+fire*6 fire*12 up+fire*6 fire*90 down+fire*12 fire*6
    left+down+fire*6 fire*12 right+down+fire*6 fire*12 left+down+fire*6 fire*6
    right+down+fire*6 fire*90 up+fire*6 fire*18 right+up+fire*6 fire*12
    left+up+fire*6 fire*18 right+up+fire*6 fire*24 left+up+fire*6 fire*54
    right+down+fire*6 down+fire*6 fire*229 - fire*112 up+fire*6 left+up+fire*6
    up+fire*6 right+down+fire*6 down+fire*6 right+up+fire*6 fire*12 up+fire*6
    fire*18 down+fire*12 fire*18 right+fire*18 right+up+fire*6 right+fire*6
    left+fire*12 fire*54 left+down+fire*6 left+fire*12 left+down+fire*6 fire*48
    up+fire*12 fire*12 down+fire*6 fire*18 right+up+fire*6 fire*12
    left+up+fire*6 down+fire*12 fire*78 up+fire*12 right+fire*6
    right+down+fire*12 fire*18 right+fire*6 fire*6 right+fire*6 left+fire*6
    right+fire*12 fire*6 left+up+fire*6 left+fire*18 right+fire*30 fire*12
    left+down+fire*12 left+fire*6 left+down+fire*12 left+fire*6 left+down+fire*6
    fire*24 left+fire*6 fire*6 up+fire*6 fire*18 left+up+fire*6 fire*6
    right+fire*42 fire*12 left+up+fire*12 left+fire*6 fire*6 down+fire*12
    fire*12 down+fire*12 fire*30 left+up+fire*30 fire*30 down+fire*12 fire*42
    left+up+fire*6 fire*12 up+fire*18 fire*18 right+down+fire*6 fire*18
    down+fire*6 right+down+fire*6 down+fire*6 fire*30 left+down+fire*6
    down+fire*6 fire*30 up+fire*12 right+fire*12 right+up+fire*6 fire*6
    left+fire*6 fire*6 left+fire*6 fire*42 right+fire*12 fire*12 left+up+fire*6
    left+down+fire*6 right+fire*18 right+up+fire*6 right+fire*6 fire*18
    left+fire*30 left+down+fire*6 up+fire*6 left+up+fire*6 up+fire*6
    left+down+fire*6 left+fire*6 fire*6 left+fire*6 fire*6 left+up+fire*6 fire*6
    right+down+fire*24 down+fire*6 right+down+fire*6 down+fire*6 fire*6
    up+fire*6 right+up+fire*6 down+fire*12 fire*24 up+fire*18 fire*6 down+fire*6
    up+fire*6 left+down+fire*6 up+fire*6 right+down+fire*6 left+up+fire*6 fire*6
    left+up+fire*6 fire*6 right+fire*24 right+down+fire*12 fire*12 left+fire*24
    fire*84 right+fire*24 right+up+fire*6 fire*18 left+fire*30 fire*30
    left+fire*12 left+down+fire*6 fire*30 right+fire*12 fire*30 right+up+fire*6
    fire*60 up+fire*6 left+up+fire*6 up+fire*12 fire*78 down+fire*36 fire*126
    left+fire*6 down+fire*6 left+up+fire*18 right+up+fire*6 right+fire*12
    right+up+fire*6 fire*66 left+fire*6 right+up+fire*6 fire*12 left+fire*6
    fire*6 right+up+fire*6 fire*6 left+fire*6 right+up+fire*6 fire*18
    down+fire*6 right+down+fire*6 fire*120 left+fire*6 left+up+fire*6 up+fire*6
    right+up+fire*6 right+fire*6 down+fire*6 right+down+fire*6 left+down+fire*6
    fire*54 up+fire*6 left+up+fire*6 right+up+fire*6 left+up+fire*6 fire*84
    down+fire*6 fire*12 right+down+fire*6 down+fire*12 fire*221 - fire*90
    up+fire*12 fire*84 down+fire*12 fire*48 right+down+fire*6 fire*60
    right+up+fire*18 fire*6 left+fire*6 fire*12 left+fire*6 fire*24
    right+fire*12 right+down+fire*6 fire*12 left+fire*6 left+down+fire*6
    left+fire*6 fire*18 left+up+fire*6 fire*12 left+fire*18 left+up+fire*6
    fire*18 right+fire*12 right+down+fire*6 fire*24 right+down+fire*6 fire*60
    down+fire*6 fire*24 left+up+fire*6 fire*6 right+up+fire*12 right+fire*18
    right+down+fire*6 fire*6 left+fire*6 fire*6 left+fire*6 fire*6 left+fire*6
    fire*6 left+fire*6 fire*12 left+fire*6 fire*6 right+fire*12 fire*12
    left+fire*6 fire*24 right+fire*6 right+down+fire*6 right+fire*6 left+fire*6
    fire*24 right+fire*18 fire*12 left+fire*6 left+up+fire*6 left+down+fire*12
    left+fire*6 left+up+fire*6 fire*6 left+fire*6 fire*6 left+down+fire*6 fire*6
    right+up+fire*6 fire*78 left+fire*6 fire*6 right+fire*6 fire*6 up+fire*6
    right+up+fire*6 up+fire*6 fire*42 left+fire*6 fire*12 left+fire*6 fire*6
    left+fire*6 right+down+fire*6 down+fire*6 right+down+fire*6 down+fire*6
    right+down+fire*18 fire*6 up+fire*6 left+down+fire*6 fire*36 up+fire*6
    left+fire*18 up+fire*6 right+up+fire*12 right+fire*6 fire*60 right+fire*6
    fire*24 down+fire*6 fire*36 right+fire*36 fire*12 left+fire*30 fire*30
    left+fire*6 fire*24 right+up+fire*6 up+fire*6 right+up+fire*6 left+up+fire*6
    left+fire*12 left+down+fire*12 down+fire*6 right+fire*36 fire*12
    left+down+fire*12 left+fire*12 fire*18 left+down+fire*6 fire*6 up+fire*6
    fire*6 down+fire*6 fire*6 down+fire*6 fire*12 left+fire*18 fire*6
    left+down+fire*6 fire*12 right+up+fire*12 right+fire*36 right+up+fire*6
    fire*12 left+fire*30 fire*12 left+up+fire*6 left+fire*6 right+down+fire*6
    fire*54 right+fire*6 fire*12 left+up+fire*6 right+down+fire*6 fire*30
    up+fire*6 fire*30 right+fire*42 fire*12 left+fire*36 fire*78 right+fire*24
    fire*18 right+fire*6 fire*12 left+fire*30 fire*192 left+fire*6 down+fire*12
    fire*66 left+fire*6 fire*6 up+fire*6 right+up+fire*12 fire*120 down+fire*6
    fire*54 up+fire*6 fire*72 up+fire*12 fire*78 down+fire*6 left+fire*12
    right+up+fire*12 up+fire*6 left+up+fire*6 fire*24 right+fire*6 fire*48
    down+fire*12 right+down+fire*6 down+fire*12 fire*102 left+up+fire*6 fire*84
    right+down+fire*6 fire*184 -*121 down start
  </keys>
  <path every="20">
    - - - 63,112 83,112 103,112 123,112 143,112 182,112 193,121 213,121 233,121
    253,121 273,121 293,121 313,121 320,115 330,105 394,102 458,105 498,112
    477,112 461,90 475,83 495,83 505,74 525,74 545,101 565,124 585,111 632,106
    671,116 652,132 656,148 665,145 701,116 721,116 751,88 771,79 791,79 811,79
    831,79 851,79 884,79 932,98 993,89 1001,101 978,108 975,108 981,113 1001,122
    1031,112 1051,112 1071,112 1091,112 1129,112 1194,112 1232,112 1211,112
    1211,106 1219,93 1239,93 1245,93 1252,106 1281,129 1324,129 1348,129
    1364,129 1371,145 1435,149 1474,129 1461,123 1454,110 1474,110 1488,77
    1514,83 1537,86 1586,106 1647,116 1653,106 1635,90 1629,110 1649,110
    1669,110 1689,110 1709,110 1729,110 1749,110 1769,110 1789,110 1832,120
    1842,143 1862,143 1882,143 1902,143 1913,152 1904,124 1927,93 1963,78
    1983,78 2003,78 2049,103 2108,116 2147,125 2124,132 2118,144 2135,128
    2139,112 2159,112 2179,112 2199,112 2219,112 2244,112 2309,112 2374,112
    2369,112 2326,118 2310,121 2303,134 2310,140 2310,140 2310,140 2300,150
    2300,150 2303,147 2300,117 2310,108 2300,98 2306,92 2297,89 2297,75 2297,75
    2297,75 2297,75 2297,84 2287,112 2297,121 2287,131 2297,140 2297,140
    2297,140 2297,140 2297,136 2297,127 2307,117 2297,108 2307,98 2297,89
    2297,89 2297,89 2307,98 2307,112 2307,112 2307,112 2307,112 2307,112
    2307,112 2307,112 2307,112 2307,112 2307,112 2307,112 64,112 104,112 144,112
    184,112 224,112 264,112 294,89 347,95 394,80 434,75 474,102 536,102 617,93
    632,93 672,93 712,93 724,102 745,112 785,112 825,108 865,85 905,99 955,89
    985,101 1025,106 1065,106 1105,106 1145,106 1202,82 1258,98 1312,98 1370,98
    1400,88 1421,88 1506,88 1548,94 1552,117 1560,136 1600,136 1626,122 1663,119
    1719,113 1804,113 1871,113 1883,94 1919,121 1959,139 1999,148 2029,138
    2037,106 2071,100 2111,113 2151,127 2191,127 2221,117 2261,86 2301,77
    2351,86 2400,114 2440,123 2471,133 2511,146 2551,137 2618,119 2654,110
    2680,110 2720,110 2778,110 2821,103 2875,109 2951,100 2982,100 2977,100
    2991,93 3006,82 3028,82 3075,86 3140,120 3190,148 3239,142 3279,151 3319,124
    3359,121 3396,113 3420,97 3492,97 3570,113 3600,117 3599,117 3639,117
    3679,117 3719,117 3759,117 3840,117 3903,107 3921,107 3916,107 3956,107
    3973,107 3999,117 4043,117 4106,117 4146,117 4196,107 4228,107 4228,107
    4218,79 4218,57 4218,57 4218,57 4218,57 4218,84 4218,129 4218,138 4218,138
    4218,138 4218,138 4218,138 4218,138 4204,147 4176,124 4215,111 4222,105
    4222,105 4222,105 4214,98 4203,95 4208,85 4208,76 4218,99 4218,99 4218,99
    4218,99 4218,99 4218,99 4218,99 4198,73 4224,86 4218,99 4218,99 4218,99
    4218,66 4208,57 4208,57 4208,57 4208,57 4208,70 4218,93 4218,107 4218,107
    4218,107 4218,107 4218,107 4218,107 4218,107 4218,107 4218,107 4218,107
    4218,107 68,112 88,112 108,112 128,112 148,108 168,85 188,85 208,85 228,85
    248,99 268,112 288,112 318,122 338,122 358,122 378,122 426,93 433,93 439,93
    477,93 516,102 499,112 516,109 521,102 506,93 531,93 583,102 603,102 632,112
    652,112 672,112 692,126 706,119 742,97 805,100 818,106 811,106 818,106
    833,106 871,106 878,106 918,113 942,116 967,116 1023,116 1020,106 1004,122
    1004,116 1024,116 1044,116 1064,116 1084,116 1100,116 1124,116 1154,79
    1174,79 1194,79 1200,79 1195,82 1231,121 1280,154 1290,149 1310,149 1330,136
    1310,131 1358,103 1383,103 1403,103 1423,103 1456,103 1476,117 1496,117
    1530,117 1595,117 1637,117 1617,117 1610,117 1630,117 1636,117 1666,103
    1677,74 1660,94 1711,107 1776,107 1791,117 1775,126 1788,132 1805,122
    1825,149 1823,149 1826,156 1859,143 1921,137 1986,137 2011,127 1986,127
    1988,127 1994,127 2014,127 2034,127 2067,127 2084,124 2107,127 2127,114
    2147,114 2194,114 2259,114 2302,114 2281,114 2261,114 2281,114 2301,114
    2321,114 2350,114 2415,114 2431,114 2431,114 2386,114 2373,114 2373,114
    2373,114 2373,114 2373,114 2373,114 2373,114 2373,114 2373,114 2368,114
    2359,141 2359,141 2359,141 2359,141 2346,127 2365,108 2365,108 2365,108
    2365,108 2365,108 2365,108 2365,122 2365,122 2365,122 2365,108 2365,108
    2365,108 2365,108 2365,86 2365,81 2365,81 2365,81 2365,81 2340,91 2350,56
    2346,52 2360,52 2360,52 2360,52 2369,93 2369,116 2369,116 2369,116 2369,116
    2369,116 2360,106 2360,106 2360,106 2360,106 2360,106 2369,116 2369,116
    2369,116 2369,116 2369,116 2369,116 2369,116 2369,116 2369,116 - - - - - -
  </path>
</replay>
