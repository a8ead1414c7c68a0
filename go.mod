module poolscope

go 1.26.0
