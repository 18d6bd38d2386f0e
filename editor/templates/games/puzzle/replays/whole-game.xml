<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="title" seed="0" last_level="ending" result="won" frame="563">
  <keys>
    start - start - right*2 up left up right*2 - start - left down right up
    right down left down left down right*2 left up right*2 up right down - start
    - down left down*2 right*2 up left up*2 right down left*2 down right*4 up
    right*2 down left down left up*2 - start - left*3 down right up right*2
    down*3 left*2 up*2 left*2 down right down right*3 up*2 left*2 down left*2 up
    right up right left down*3 right up*2 - start - left down left*2 down*2
    left*2 up left up*2 right down right*2 up right down right down left down
    left*3 up left up right*3 down right down left up*3 right down*2 left up*4 -
    start - up right down right up right down left down left down right up -
    start - up right up right down left down right up right down left down right
    down right*3 up - start - right up*2 right up left down left down right up
    right down left down right up*2 left*2 down right up right down right down
    left - start - right up right*2 down left up*3 left*2 down*3 up*3 right*2
    down right*2 down*2 left up left*2 down right*2 up*4 right*2 down*3 right
    left right up right down - start - right*2 up right down right up right up
    down left down left up down up*2 right down left up left up right left down
    left*2 up right*2 down left up left right up right up left*2 right down left
    down left up left right up left up - start - left up left down*2 left down
    right*3 down right up left up right*4 - start - down right left down right
    up right*2 up right down left*2 down left*2 down*2 right*3 up right up
    right*4 - start - up right down right down up left*3 down*2 right up right
    up right*2 down left*3 right up*2 left down left down up right*2 down left
    down left*2 up*2 right down - start - left down*2 right*2 down right up
    right up left*2 down*3 left up right up*3 left*2 down right left down right
    up right up right down right down up left down*2 right*3 up*2 - start -
    right up right up*2 right*2 down*2 left down left*2 down left right up*3
    left*2 down*2 right down right up right up*3 left right down*3 left up down
    left*2 up*2 right*2 down right up left up right left up*2 -*31 start
  </keys>
  <path every="5">
    - 7,6 8,4 5,3 7,4 6,6 8,5 - 5,6 6,4 5,4 9,5 10,5 - 6,3 9,3 7,6 5,5 9,6 7,5
    6,3 6,6 - 8,5 6,6 6,5 9,5 8,7 5,5 9,6 8,4 8,5 - 7,3 9,6 - 5,3 6,5 6,6 11,7
    5,7 5,3 5,4 10,6 4,5 11,5 4,7 10,6 8,3 7,5 9,4 7,7 6,7 7,3 9,6 11,5 6,5 8,7
    8,6 6,6 8,4 7,5 8,4 6,6 6,4 6,7 5,5 6,4 4,5 7,7 8,5 - 3,5 6,3 5,5 4,7 7,5 -
    9,4 8,4 8,5 11,5 9,4 7,5 8,5 6,4 5,3 6,5 8,4 6,7 6,4 5,4 6,4 8,5 8,6 - 9,6
    11,5 8,7 8,6 6,7 9,7 9,4 8,6 6,5 9,5 8,3 - - - - - -
  </path>
</replay>
