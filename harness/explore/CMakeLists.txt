target_sources(ticproof PRIVATE
    account.c explore.c overview.c
    chart/chart.c chart/grid.c chart/walls.c
    pilot/finish.c pilot/follow.c pilot/leap.c pilot/pilot.c pilot/retake.c pilot/scramble.c
    route/flood.c route/ledges.c route/router.c
    route/vantage.c
    search/archive.c search/errands.c search/history.c search/outing.c search/prices.c
    search/round.c search/search.c search/situation.c search/table.c)
target_link_libraries(ticproof PRIVATE m)
