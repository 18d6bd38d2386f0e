<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="fortress" seed="0" result="won" frame="3820">
  <keys>
    - fire*86 right+up+fire*6 up+fire*6 fire*84 down+fire*6 right+down+fire*6
    fire*48 left+down+fire*6 fire*54 left+up+fire*6 right+up+fire*12
    right+fire*6 left+fire*6 fire*36 right+fire*18 left+fire*6 fire*6
    left+fire*6 fire*12 left+fire*6 fire*6 down+fire*6 left+down+fire*6
    left+fire*12 right+up+fire*12 left+fire*24 fire*12 right+fire*18 fire*36
    down+fire*6 up+fire*6 fire*12 right+fire*6 left+down+fire*6 left+fire*6
    left+down+fire*6 left+up+fire*6 right+up+fire*6 right+fire*6 fire*6
    left+down+fire*12 right+down+fire*12 fire*24 right+up+fire*6 fire*6
    left+fire*6 fire*6 right+down+fire*6 fire*12 right+fire*12 up+fire*12
    left+fire*6 fire*6 left+fire*6 fire*6 right+fire*30 fire*12 left+fire*24
    fire*6 right+down+fire*6 right+fire*30 fire*12 left+fire*30 fire*12
    left+fire*6 fire*6 left+fire*6 fire*12 left+fire*6 right+fire*12 fire*42
    left+up+fire*6 fire*24 left+fire*6 fire*6 right+fire*6 fire*6 up+fire*12
    fire*54 left+up+fire*6 left+fire*12 right+down+fire*12 down+fire*6
    left+down+fire*6 down+fire*6 right+down+fire*6 down+fire*6 right+fire*6
    fire*48 right+up+fire*6 left+up+fire*6 left+fire*6 up+fire*12 right+fire*6
    fire*96 right+up+fire*6 right+down+fire*6 fire*12 left+up+fire*6 fire*12
    right+fire*6 fire*6 left+down+fire*12 right+up+fire*6 left+down+fire*6
    down+fire*12 right+down+fire*6 fire*30 right+up+fire*6 up+fire*6
    left+up+fire*6 fire*24 left+up+fire*6 left+fire*6 fire*6 right+up+fire*6
    fire*30 right+up+fire*6 fire*6 up+fire*6 left+fire*6 right+fire*6 fire*24
    down+fire*6 right+down+fire*6 down+fire*12 fire*12 left+fire*6
    right+up+fire*12 right+fire*24 fire*12 left+down+fire*6 fire*6
    left+up+fire*6 left+down+fire*6 fire*6 left+up+fire*6 fire*6
    left+down+fire*6 left+up+fire*6 fire*6 left+down+fire*6 left+up+fire*6
    right+fire*6 right+down+fire*12 fire*6 right+fire*24 fire*12 left+fire*12
    left+up+fire*6 left+fire*6 left+up+fire*6 left+fire*18 right+down+fire*12
    fire*60 left+fire*12 up+fire*6 left+down+fire*12 right+fire*6
    right+up+fire*12 right+fire*6 fire*54 right+fire*36 fire*12 left+fire*30
    fire*78 right+fire*24 fire*24 right+fire*6 fire*12 left+fire*30 fire*150
    left+fire*6 fire*12 left+fire*6 fire*6 right+down+fire*6 fire*6 down+fire*6
    fire*36 left+fire*6 fire*6 left+fire*6 fire*6 left+fire*6 fire*18
    right+up+fire*18 fire*30 right+down+fire*6 fire*66 right+down+fire*6 fire*36
    up+fire*6 fire*78 left+fire*6 fire*6 right+down+fire*6 fire*6 down+fire*6
    fire*36 left+fire*6 fire*6 left+fire*6 fire*6 left+fire*6 fire*18
    right+up+fire*12 right+fire*6 fire*108 up+fire*6 fire*150 down+fire*12
    fire*24 right+fire*6 fire*24 left+fire*6 fire*6 right+down+fire*6
    right+fire*6 left+up+fire*12 up+fire*6 fire*102 down+fire*6 fire*6 up+fire*6
    fire*307
  </keys>
  <path every="10">
    56,112 66,112 76,112 86,112 96,112 106,112 116,112 126,112 136,112 151,107
    166,89 176,89 186,89 196,89 206,89 216,89 226,89 236,89 246,89 257,104
    275,112 285,112 295,112 305,112 315,112 316,122 326,122 336,122 346,122
    356,122 366,122 367,110 393,94 413,93 416,93 426,93 436,93 449,93 481,93
    502,93 503,93 501,93 505,93 508,95 510,114 498,116 512,105 519,97 507,97
    504,97 514,97 544,97 575,97 585,97 595,97 605,97 615,108 625,98 637,98
    651,106 641,113 638,106 667,99 675,103 672,119 698,135 709,137 719,137
    737,129 742,127 747,129 765,137 782,137 812,134 822,112 818,110 815,110
    836,110 869,110 901,110 922,110 926,110 913,110 901,110 913,115 944,119
    976,119 1009,119 1026,119 1024,119 1012,119 999,119 998,119 1001,119
    1002,119 1001,119 1004,119 1022,119 1043,119 1053,119 1063,119 1073,119
    1078,115 1083,110 1093,110 1097,110 1102,110 1123,110 1133,89 1143,83
    1153,83 1163,83 1173,83 1183,83 1189,78 1178,73 1184,81 1205,99 1206,118
    1224,137 1242,152 1259,152 1269,152 1279,152 1289,152 1299,152 1314,138
    1305,131 1315,108 1339,106 1349,106 1359,106 1369,106 1379,106 1389,106
    1399,106 1409,106 1419,106 1429,106 1450,98 1468,106 1473,101 1478,96
    1500,96 1507,101 1504,114 1514,114 1523,135 1542,152 1552,152 1562,152
    1574,150 1592,131 1592,119 1602,119 1612,119 1606,110 1611,108 1629,100
    1639,100 1649,100 1667,92 1678,84 1676,77 1697,77 1707,77 1717,79 1735,98
    1746,120 1756,127 1755,127 1776,113 1807,108 1839,108 1865,108 1874,109
    1876,117 1871,112 1875,116 1877,108 1873,113 1876,109 1870,110 1896,113
    1921,127 1942,127 1974,127 2005,127 2015,127 2004,127 1996,118 1987,110
    1975,108 1965,110 1991,126 2003,127 2013,127 2023,127 2033,127 2043,127
    2053,127 2042,127 2044,114 2044,130 2071,127 2098,113 2119,113 2129,113
    2139,113 2149,113 2159,113 2172,113 2204,113 2237,113 2269,113 2290,113
    2294,113 2281,113 2269,113 2263,113 2273,113 2283,113 2293,113 2303,113
    2313,113 2323,113 2333,113 2354,113 2387,113 2417,113 2427,113 2431,113
    2444,113 2444,113 2424,113 2402,113 2379,113 2377,113 2377,113 2377,113
    2377,113 2377,113 2377,113 2377,113 2377,113 2377,113 2377,113 2377,113
    2377,113 2377,113 2377,113 2377,113 2363,113 2361,113 2350,113 2359,122
    2359,136 2359,136 2359,136 2359,136 2348,136 2339,136 2330,136 2319,136
    2319,136 2330,125 2346,109 2347,107 2347,107 2347,107 2357,117 2357,117
    2357,117 2357,117 2357,117 2357,117 2357,117 2367,126 2367,126 2367,126
    2367,126 2367,115 2367,113 2367,113 2367,113 2367,113 2367,113 2367,113
    2367,113 2364,113 2353,113 2363,122 2363,136 2363,136 2363,136 2363,136
    2351,136 2342,136 2333,136 2322,136 2322,136 2333,125 2352,117 2355,117
    2355,117 2355,117 2355,117 2355,117 2355,117 2355,117 2355,117 2355,117
    2355,117 2355,115 2355,103 2355,103 2355,103 2355,103 2355,103 2355,103
    2355,103 2355,103 2355,103 2355,103 2355,103 2355,103 2355,103 2355,103
    2355,103 2355,115 2355,130 2355,130 2355,130 2368,130 2368,130 2368,130
    2355,130 2366,140 2371,132 2359,114 2359,107 2359,107 2359,107 2359,107
    2359,107 2359,107 2359,107 2359,107 2359,107 2359,107 2359,118 2359,114
    2359,107 2359,107 2359,107 2359,107 2359,107 2359,107 2359,107 2359,107
    2359,107 2359,107 2359,107 2359,107 2359,107 2359,107 2359,107 2359,107
    2359,107 2359,107 2359,107 2359,107 2359,107 2359,107 2359,107 2359,107
    2359,107 2359,107 2359,107 2359,107 2359,107 2359,107 2359,107
  </path>
</replay>
