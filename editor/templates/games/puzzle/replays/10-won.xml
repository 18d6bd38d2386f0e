<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="10" seed="0" result="won" frame="52">
  <keys>right*2 up right down right up right up down left down left up down up*2 right down left up left up right left down left*2 up right*2 down left up left right up right up left*2 right down left down left up left right up left up</keys>
</replay>
