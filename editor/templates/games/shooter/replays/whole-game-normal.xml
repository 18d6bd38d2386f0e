<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="title" seed="0" last_level="ending" result="won" frame="10149">
  <keys>
    -*40 start - fire*91 right+up+fire*6 right+down+fire*6 fire*6
    left+down+fire*6 fire*114 left+down+fire*6 right+down+fire*6 fire*30
    right+up+fire*6 left+up+fire*12 fire*6 right+fire*42 fire*12 left+fire*18
    left+up+fire*12 right+up+fire*6 left+up+fire*6 fire*6 left+fire*6 fire*36
    left+fire*6 fire*54 left+fire*6 fire*6 right+fire*30 fire*12 left+fire*12
    left+down+fire*12 down+fire*12 left+down+fire*12 fire*6 left+down+fire*6
    fire*6 left+fire*6 fire*6 left+fire*6 right+up+fire*18 right+fire*6 fire*18
    up+fire*18 fire*66 right+down+fire*6 fire*12 left+up+fire*6 fire*6
    left+fire*6 fire*6 right+down+fire*12 right+fire*24 right+up+fire*6
    right+fire*6 fire*12 left+down+fire*6 left+fire*6 left+down+fire*6
    left+fire*6 left+down+fire*6 left+fire*6 left+up+fire*6 fire*6 down+fire*6
    fire*18 right+up+fire*6 fire*36 left+fire*6 fire*54 left+fire*6 fire*6
    right+up+fire*12 left+fire*6 fire*12 right+down+fire*18 right+fire*12
    right+up+fire*6 fire*12 up+fire*6 fire*6 left+up+fire*6 left+fire*18
    right+fire*6 fire*24 left+fire*6 down+fire*18 fire*12 left+fire*12 fire*6
    left+fire*6 fire*6 left+fire*6 right+up+fire*6 fire*18 right+fire*6 fire*6
    right+up+fire*6 right+fire*18 right+down+fire*6 right+fire*6
    right+down+fire*6 fire*6 left+up+fire*6 fire*12 left+fire*12 left+up+fire*6
    fire*24 up+fire*6 left+up+fire*6 up+fire*6 fire*30 right+down+fire*18
    right+fire*12 right+down+fire*12 fire*12 left+up+fire*6 left+fire*6
    left+up+fire*6 left+fire*18 up+fire*6 left+down+fire*6 up+fire*6
    right+down+fire*6 left+down+fire*6 fire*60 left+fire*6 fire*12
    right+down+fire*6 fire*6 down+fire*6 fire*24 right+fire*6 fire*30
    right+down+fire*6 right+up+fire*6 fire*6 down+fire*6 fire*24
    left+down+fire*6 fire*30 left+fire*6 fire*6 left+fire*6 fire*6 left+fire*6
    fire*6 right+up+fire*18 up+fire*18 fire*24 right+fire*6 fire*24 down+fire*6
    right+down+fire*12 right+fire*6 right+down+fire*12 right+fire*6 fire*12
    left+fire*24 left+up+fire*12 fire*24 left+fire*6 fire*120 right+fire*42
    fire*12 left+fire*30 left+down+fire*6 fire*12 left+down+fire*6 fire*18
    right+down+fire*6 fire*30 left+down+fire*6 fire*42 right+up+fire*6 fire*6
    left+up+fire*6 fire*18 right+up+fire*6 fire*6 left+up+fire*6 fire*18
    right+up+fire*6 fire*12 left+up+fire*6 fire*18 left+up+fire*6 fire*96
    down+fire*6 fire*18 down+fire*6 fire*18 down+fire*6 fire*24
    right+down+fire*6 fire*12 down+fire*6 fire*42 left+up+fire*6 right+up+fire*6
    fire*42 left+up+fire*6 fire*6 right+up+fire*6 fire*24 up+fire*6 fire*30
    up+fire*6 fire*36 down+fire*12 fire*229 - fire*112 up+fire*6 left+up+fire*6
    up+fire*6 right+down+fire*6 fire*12 right+down+fire*6 up+fire*6 fire*24
    down+fire*12 fire*18 right+up+fire*6 right+fire*18 right+up+fire*6
    left+fire*12 fire*30 right+down+fire*6 fire*6 left+fire*12 left+down+fire*12
    fire*6 left+up+fire*6 fire*48 up+fire*12 fire*12 down+fire*6 fire*24
    right+up+fire*6 down+fire*12 fire*90 up+fire*12 right+fire*12 down+fire*6
    fire*18 right+fire*6 fire*6 right+fire*6 fire*12 right+fire*6 fire*6
    left+up+fire*6 left+fire*18 right+fire*30 fire*12 left+down+fire*12
    left+fire*6 left+down+fire*12 left+fire*6 left+down+fire*6 fire*30
    left+up+fire*6 fire*12 left+up+fire*6 fire*18 right+fire*12 fire*6
    left+fire*6 fire*6 left+fire*6 fire*6 left+fire*6 fire*6 left+fire*6
    right+up+fire*6 right+fire*12 left+up+fire*6 left+fire*12 fire*18
    right+fire*12 right+down+fire*12 fire*12 down+fire*6 left+down+fire*12
    fire*18 left+fire*6 right+up+fire*12 fire*30 up+fire*6 fire*36 up+fire*6
    left+up+fire*6 up+fire*6 fire*30 right+fire*6 fire*6 down+fire*18 fire*42
    down+fire*6 fire*12 left+down+fire*6 fire*18 right+up+fire*24 right+fire*12
    right+up+fire*6 down+fire*6 left+fire*6 fire*6 left+up+fire*12 left+fire*12
    left+up+fire*6 right+down+fire*6 left+up+fire*6 fire*6 down+fire*12 fire*6
    right+fire*36 fire*12 left+fire*30 up+fire*6 left+up+fire*12 fire*36
    right+fire*6 fire*12 down+fire*30 fire*12 up+fire*6 right+down+fire*6
    left+down+fire*6 fire*24 up+fire*18 fire*6 down+fire*6 fire*12 up+fire*6
    down+fire*6 up+fire*12 fire*6 left+down+fire*6 right+fire*24
    right+down+fire*6 right+fire*6 fire*6 left+fire*30 fire*78 right+fire*24
    right+up+fire*6 right+fire*6 fire*12 left+fire*24 left+down+fire*6
    left+fire*6 fire*30 left+fire*6 fire*78 right+fire*6 fire*60 right+up+fire*6
    left+up+fire*6 fire*6 up+fire*12 left+up+fire*6 fire*66 left+fire*6
    down+fire*6 right+down+fire*6 down+fire*6 left+down+fire*6 down+fire*12
    right+down+fire*6 fire*54 right+down+fire*6 fire*60 left+up+fire*6
    left+down+fire*6 left+up+fire*12 up+fire*6 right+up+fire*6 right+fire*12
    fire*54 left+fire*24 right+down+fire*12 right+fire*12 up+fire*6 fire*12
    left+up+fire*6 up+fire*12 fire*12 down+fire*6 right+down+fire*6 fire*120
    left+fire*6 left+up+fire*6 up+fire*6 right+up+fire*6 right+fire*6
    left+down+fire*6 right+down+fire*6 down+fire*6 fire*54 left+up+fire*6
    up+fire*6 fire*6 up+fire*6 right+up+fire*6 fire*66 left+fire*18 fire*6
    right+down+fire*24 down+fire*24 fire*42 up+fire*12 fire*230 - fire*93
    up+fire*12 fire*84 right+down+fire*6 down+fire*6 fire*42 left+down+fire*6
    fire*60 right+up+fire*12 right+fire*6 left+fire*6 fire*24 right+fire*24
    fire*12 left+fire*18 left+down+fire*6 left+fire*6 fire*42 left+fire*6
    down+fire*6 left+down+fire*12 left+fire*6 left+down+fire*6 fire*6
    right+up+fire*30 fire*36 left+down+fire*6 right+fire*6 fire*24 left+fire*6
    fire*6 right+down+fire*6 down+fire*6 fire*30 right+up+fire*6 right+fire*12
    right+up+fire*12 fire*12 left+fire*6 fire*6 left+fire*6 fire*6 left+fire*6
    fire*6 left+fire*6 fire*12 left+fire*6 right+fire*18 fire*12 left+fire*12
    fire*42 right+fire*30 right+down+fire*6 right+fire*6 fire*6 left+fire*42
    fire*12 left+fire*6 fire*6 right+fire*6 fire*78 left+up+fire*6
    left+down+fire*6 right+fire*6 fire*12 up+fire*6 right+up+fire*6 up+fire*6
    fire*42 left+fire*18 right+down+fire*12 down+fire*6 left+down+fire*12
    right+down+fire*12 right+fire*12 fire*42 left+up+fire*6 up+fire*6
    left+fire*6 right+up+fire*6 up+fire*6 fire*18 right+fire*6 fire*42
    left+fire*6 fire*6 right+down+fire*6 fire*60 right+fire*36 fire*12
    left+fire*36 fire*42 left+fire*6 fire*6 right+up+fire*6 fire*18
    right+up+fire*6 left+fire*6 right+up+fire*6 left+fire*12 left+up+fire*12
    left+fire*6 fire*12 right+down+fire*18 right+fire*12 right+down+fire*6
    right+fire*6 right+down+fire*6 fire*12 left+fire*12 left+down+fire*12 fire*6
    up+fire*6 fire*6 right+up+fire*6 fire*54 left+fire*6 down+fire*6
    right+fire*42 fire*12 left+fire*30 left+up+fire*6 left+fire*6 fire*126
    left+fire*6 right+fire*6 fire*18 right+fire*42 fire*12 left+fire*36 fire*102
    right+fire*30 left+fire*6 fire*12 right+fire*6 fire*12 left+fire*30 fire*18
    left+fire*6 fire*144 right+down+fire*6 fire*30 down+fire*12 fire*12
    left+fire*6 fire*6 left+fire*6 fire*6 right+down+fire*12 fire*12
    right+up+fire*6 up+fire*6 fire*6 left+up+fire*6 up+fire*6 right+up+fire*6
    fire*66 left+up+fire*6 fire*36 left+fire*6 right+up+fire*6 fire*36
    right+down+fire*6 down+fire*6 fire*102 down+fire*12 fire*78 up+fire*6
    fire*18 down+fire*18 fire*78 up+fire*6 left+up+fire*6 up+fire*12 fire*6
    right+up+fire*6 fire*108 left+fire*12 fire*6 right+fire*12 fire*227 -*121
    down start
  </keys>
  <path every="20">
    - - - 74,112 94,112 114,112 134,112 165,104 184,121 204,121 224,121 244,121
    264,121 284,121 299,136 323,140 352,129 361,112 426,112 489,112 488,112
    470,94 487,74 495,74 515,74 522,74 542,74 562,74 584,74 649,74 665,74 650,95
    655,134 661,148 655,147 709,120 735,120 755,79 775,79 795,79 815,79 845,89
    844,79 883,98 948,98 998,89 993,100 976,117 979,119 1001,120 1029,112
    1049,112 1055,112 1075,112 1095,112 1113,101 1128,93 1175,120 1234,112
    1254,98 1239,89 1256,89 1269,89 1282,127 1286,129 1282,129 1301,120 1334,120
    1384,110 1445,120 1467,120 1467,120 1471,110 1489,95 1501,74 1521,74
    1572,102 1631,117 1648,113 1628,102 1618,93 1635,101 1653,103 1673,103
    1693,103 1702,105 1730,126 1750,126 1783,126 1808,131 1842,138 1862,140
    1873,149 1893,149 1886,149 1897,145 1941,109 1961,80 1987,80 2014,80
    2045,105 2101,127 2139,132 2117,132 2106,113 2126,113 2133,113 2153,113
    2173,113 2193,113 2213,113 2233,113 2282,113 2347,113 2387,113 2347,113
    2312,122 2303,132 2312,141 2312,141 2303,151 2303,151 2307,146 2303,132
    2312,122 2303,113 2312,103 2303,94 2293,84 2293,84 2293,84 2293,84 2293,84
    2293,98 2293,104 2293,111 2293,125 2303,134 2303,148 2303,148 2298,143
    2303,129 2303,129 2293,119 2303,110 2303,96 2303,96 2303,83 2303,83 2303,103
    2303,110 2303,110 2303,110 2303,110 2303,110 2303,110 2303,110 2303,110
    2303,110 2303,110 2303,110 70,112 110,112 150,112 190,112 230,112 270,112
    300,82 350,84 400,81 440,88 480,108 545,99 613,89 633,89 675,91 702,99
    716,118 747,108 787,108 827,97 867,83 907,95 956,95 996,111 1036,111
    1076,111 1116,111 1156,104 1221,84 1263,98 1324,98 1382,98 1399,88 1433,88
    1518,88 1549,99 1553,122 1565,136 1605,136 1636,126 1666,117 1733,117
    1753,117 1773,117 1824,107 1846,98 1879,98 1957,109 2005,124 2026,149
    2053,148 2111,130 2151,130 2191,117 2231,117 2261,82 2301,80 2355,80
    2395,118 2435,121 2475,121 2515,134 2545,144 2609,120 2688,106 2726,109
    2741,90 2759,88 2791,96 2851,107 2936,107 2990,107 2985,107 2996,86 3025,74
    3065,74 3119,74 3159,117 3199,142 3240,145 3279,147 3319,113 3359,120
    3399,117 3434,97 3507,102 3586,112 3592,112 3598,112 3638,112 3678,112
    3718,112 3774,112 3857,107 3915,102 3912,102 3918,112 3958,112 3985,112
    4025,112 4065,112 4105,112 4158,112 4198,112 4224,112 4229,107 4224,81
    4215,56 4215,56 4215,56 4212,56 4211,86 4201,127 4211,139 4211,139 4211,139
    4220,148 4220,148 4220,148 4200,147 4187,111 4219,106 4219,106 4219,106
    4194,106 4184,117 4219,119 4211,104 4210,75 4219,98 4219,98 4219,98 4219,98
    4219,98 4219,98 4213,98 4204,67 4220,87 4220,98 4220,98 4218,97 4210,68
    4220,52 4220,52 4220,52 4209,52 4181,54 4213,86 4218,129 4218,144 4218,144
    4218,120 4218,117 4218,117 4218,117 4218,117 4218,117 4218,117 4218,117
    4218,117 4218,117 4218,117 4218,117 64,112 84,112 104,112 124,112 144,112
    164,85 184,85 204,85 224,85 244,85 274,108 294,108 306,116 324,118 344,118
    364,118 416,99 425,99 469,99 519,99 505,99 495,108 515,108 528,108 524,139
    524,149 575,117 610,102 630,102 653,112 673,112 689,124 709,135 737,127
    797,114 818,106 818,106 811,106 822,106 876,106 869,106 889,106 909,106
    972,106 1033,116 1035,116 1010,116 1005,116 1023,116 1045,116 1065,116
    1085,116 1103,114 1119,116 1147,94 1168,79 1188,79 1183,79 1206,101 1211,136
    1271,150 1293,150 1313,150 1312,127 1338,104 1372,104 1392,104 1410,104
    1428,113 1448,113 1468,113 1495,113 1560,113 1609,113 1595,113 1570,113
    1588,113 1608,113 1622,106 1646,102 1664,85 1646,67 1664,67 1717,94 1778,104
    1808,113 1789,128 1804,119 1834,110 1854,110 1874,110 1896,123 1961,123
    2015,123 2005,123 1982,118 1984,113 2004,113 2024,113 2044,113 2064,113
    2084,113 2093,113 2123,113 2176,113 2241,113 2275,113 2250,113 2236,113
    2256,113 2276,113 2296,113 2316,113 2343,113 2408,113 2428,113 2441,113
    2403,113 2374,113 2360,113 2360,113 2360,113 2360,113 2360,113 2360,113
    2360,113 2360,113 2370,123 2370,130 2370,150 2343,150 2362,169 2371,148
    2363,121 2371,113 2371,113 2371,113 2362,104 2362,104 2349,102 2357,94
    2357,94 2367,117 2367,117 2367,117 2367,117 2367,117 2367,129 2367,144
    2367,144 2367,144 2367,144 2367,131 2367,156 2367,171 2367,171 2367,171
    2367,171 2357,142 2365,113 2367,112 2367,112 2367,112 2367,112 2367,112
    2342,112 2367,112 2367,112 2367,112 2367,112 2367,112 2367,112 2367,112
    2367,112 2367,112 2367,112 2367,112 2367,112 - - - - - -
  </path>
</replay>
