<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="9" seed="0" result="won" frame="46">
  <keys>right up right*2 down left up*3 left*2 down*3 up*3 right*2 down right*2 down*2 left up left*2 down right*2 up*4 right*2 down*3 right left right up right down</keys>
</replay>
