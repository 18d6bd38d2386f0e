<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="4" seed="0" result="won" frame="41">
  <keys>left*3 down right up right*2 down*3 left*2 up*2 left*2 down right down right*3 up*2 left*2 down left*2 up right up right left down*3 right up*2</keys>
</replay>
