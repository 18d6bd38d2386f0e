<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="8" seed="0" result="won" frame="28">
  <keys>right up*2 right up left down left down right up right down left down right up*2 left*2 down right up right down right down left</keys>
</replay>
