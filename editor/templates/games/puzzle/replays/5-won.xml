<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="5" seed="0" result="won" frame="47">
  <keys>left down left*2 down*2 left*2 up left up*2 right down right*2 up right down right down left down left*3 up left up right*3 down right down left up*3 right down*2 left up*4</keys>
</replay>
