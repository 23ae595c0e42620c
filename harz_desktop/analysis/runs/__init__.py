"""What would this run earn, and how is it put together?"""
